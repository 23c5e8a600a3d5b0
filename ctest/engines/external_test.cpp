#include <fmt/format.h>

#include "cases/portable.h"
#include "support/shell.h"

namespace pmecheck::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

/// "my engine_PRECISION" takes sander's flags. It is pmecheck md, after which it runs $AFTER.
class External : public testing::Test {
 protected:
  void SetUp() override {
    for (const auto& [own, ours] : {std::pair{"SPFP", "SPFP"}, {"DPFP", "DPDP"}}) {
      const Path script = folder.write(fmt::format("my engine_{}", own), fmt::format(R"(#!/bin/sh
test "$1" = --version && echo 'Mine 1.0' && exit
sed -i 's/, imaginary=1,2//' mdin
pmecheck md --device cpu --precision {} "$@" && eval "$AFTER"
)",
                                                                                     ours));
      boost::filesystem::permissions(script, boost::filesystem::owner_all);
    }
    folder.write("mdin",
                 "t\n&cntrl irest=1, ntx=5, ntc=2, ntf=2, dt=0.002, nstlim=10, ntpr=1, imaginary=1,2 /\n");
    folder.write("prmtop", contentOf(sourceDir() / "cases/systems/water_tip3p/system.prmtop"));
    folder.write("inpcrd", contentOf(sourceDir() / "cases/systems/water_tip3p/system.rst7"));
  }

  void add() const {
    const Outcome added =
        shell(folder, R"(pmecheck add a --suite mine --engine "'./my engine_{precision}'")");
    ASSERT_EQ(added.status, 0) << added.output;
  }

  [[nodiscard]] Outcome run(const std::string& after,
                            const std::string& arguments = "--suite mine --precision DPFP") const {
    folder.write("after", after);
    return shell(folder, "AFTER=$(cat after) pmecheck run --device cpu " + arguments);
  }

  void edit(std::string_view from, std::string_view to) const {
    folder.write("mine/cases/a.xml", replaced(folder.read("mine/cases/a.xml"), from, to));
  }

  Scratch folder;
};

TEST_F(External, ACaseRunsItsEngineInEachPrecisionAgainstThatEnginesOutput) {
  add();
  EXPECT_THAT(folder.read("mine/reference/a.xml"),
              ContainsRegex(R"(precision="DPFP" path=".*/my engine_DPFP".*version="Mine 1.0")"));
  const Outcome healthy = run("", "--suite mine");
  EXPECT_EQ(healthy.status, 0) << healthy.output;
  EXPECT_THAT(healthy.output, HasSubstr("2 file comparisons passed"));

  const Outcome wrong = run("sed -i 's/VDWAALS    =       /VDWAALS    =      1/' mdout");
  EXPECT_EQ(wrong.status, 1);
  EXPECT_THAT(wrong.output, ContainsRegex("FAIL .*VDWAALS"));

  folder.write("mine/cases/a/mdin", folder.read("mine/cases/a/mdin") + "more\n");
  EXPECT_THAT(run("").output, HasSubstr("the mdin has changed"));
  EXPECT_EQ(
      shell(folder, "pmecheck bless --suite mine --reason more && test $(ls mine/reference/a | wc -l) = 2")
          .status,
      0);
  EXPECT_EQ(run("").status, 0);
}

TEST_F(External, AnEngineThatDoesNotFinishIsAnErrorWithItsLastWords) {
  add();
  edit("deterministic", "seconds=\"3\" deterministic");
  for (const auto& [after, cause] :
       {std::pair{"echo no card for me; exit 7", "status 7; it last printed: no card for me"},
        {"kill -SEGV $$", "crashed with signal 11"},
        {"rm mdout", "wrote no mdout"},
        {": >mdout", "empty"},
        {"sleep 100", "time limit of 3 s"}}) {
    const Outcome outcome = run(after);
    EXPECT_EQ(outcome.status, 3) << after;
    EXPECT_THAT(outcome.output, HasSubstr(cause));
  }
}

TEST_F(External, AnEngineIsHeldToItsOwnPrecisionWhateverTheTolerance) {
  add();
  // One term and its two sums are off by 0.0075 kcal/mol, in an output that does not state its precision.
  const std::string after = R"(perl -0pi -e 's/.*Precision model.*\n//; for $term (qw(Etot EPtot VDWAALS)) )"
                            R"({ s/($term *= *)(\S+)/sprintf("%s%.4f", $1, $2 - 0.0075)/e }' mdout)";
  EXPECT_EQ(run(after, "--suite mine --precision SPFP").status, 0);
  EXPECT_EQ(run(after, "--suite mine --precision DPFP --rtol 0.5").status, 1);
}

TEST_F(External, OnlyADeterministicEngineMustRepeatToTheDigit) {
  add();
  // Every second run moves one last digit.
  const std::string flicker = fmt::format(
      R"(if rm '{0}' 2>/dev/null; then sed -i '0,/EHBOND  =         0.0000/s//EHBOND  =         0.0001/' mdout; else : >'{0}'; fi)",
      (folder.path() / "flag").string());
  EXPECT_EQ(run(flicker).status, 0);
  edit("\"false\"", "\"true\"");
  EXPECT_EQ(run("").status, 0);
  EXPECT_THAT(run(flicker).output, ContainsRegex("FAIL .*declared deterministic"));
}

TEST_F(External, NoWordPassesThroughAShell) {
  add();
  edit("<command>",
       "<command>touch $(exit) ;x *</command><command>test -f $(exit) -a -f ;x -a -f *</command><command>");
  EXPECT_EQ(run("").status, 0);
}

TEST_F(External, ShippedCasesAuditAnEngineOrHoldItToOurReferences) {
  const std::string arguments = R"(--case 'portable_*,water_clash' --engine "'./my engine_{precision}'")";
  const Outcome outcome = run("", arguments + " --engine 'pmecheck md --device cpu'");
  EXPECT_EQ(outcome.status, 0) << outcome.output;
  EXPECT_THAT(outcome.output, HasSubstr("6 file comparisons passed"));
  EXPECT_THAT(outcome.output, ContainsRegex("SKIP +water_clash .*minimisation"));
  EXPECT_THAT(outcome.output, HasSubstr("Builds by card"));
  EXPECT_EQ(run("sed -i 's/ANGLE   =      /ANGLE   =     1/' mdout", arguments + " --precision SPFP").status,
            1);
}

TEST_F(External, TimeoutHoldsForEnginesInPlaceOfTheirOwnLimit) {
  add();
  for (const char* arguments : {"--suite mine", R"(--case portable_nvt --engine "sh -c 'sleep 100'")"}) {
    const Outcome outcome = run("sleep 100", std::string(arguments) + " --timeout 0.5");
    EXPECT_EQ(outcome.status, 3);
    EXPECT_THAT(outcome.output, HasSubstr("time limit of 0.5 s"));
  }
}

TEST_F(External, NoCaseEngineOrPrecisionVanishes) {
  add();
  folder.write("ours.in", "t\n&cntrl nstlim=1, ntpr=1, cut=6 /\n");
  ASSERT_EQ(shell(folder, "pmecheck add ours -i ours.in --suite mine").status, 0);
  for (const auto& [arguments, skip] : {
           std::pair{"--suite mine --precision DPDP",
                     "a .* has no precision DPDP; give --precision SPFP or DPFP"},
           {"--suite mine --precision DPFP", "ours .*the built-in engine has no precision DPFP"},
           {"--suite mine --case a --precision DPFP,SPDP", "a .* has no precision SPDP"},
           {"--suite mine --engine false", "a .*has an engine of its own"},
           {R"(--case portable_nvt --precision DPFP --engine "'./my engine_{precision}'" --engine false)",
            "portable_nvt .*false has no precision DPFP"},
       }) {
    EXPECT_THAT(run("", arguments).output, ContainsRegex(std::string("SKIP +") + skip)) << arguments;
  }
  const Outcome strict = run("", "--suite mine --precision DPDP --strict");
  EXPECT_EQ(strict.status, 3);
  EXPECT_THAT(strict.output, ContainsRegex("ERROR +a .* has no precision DPDP"));
  EXPECT_EQ(run("", "--suite mine --precision DPDP,DPFP --strict").status, 0);
  EXPECT_EQ(run("", "--suite mine --precision DPXX").status, 2);
}

TEST_F(External, ACaseHoldsEveryFileThatItsMdinNamesAndWritesNoneOfTheUsers) {
  folder.write("plain.in", folder.read("mdin"));
  folder.write("work/md.in",
               fmt::format("t\n&cntrl nstlim=2, nmropt=1, plumedfile='{0}/bias/mdin' /\n"
                           "&smd cv_file=\"cv.in\", output_file='{0}/pull.txt' /\n"
                           "&wt type='END' /\nLISTOUT=POUT\n DISANG = ../rst/cv.in\nDUMPAVE={0}/kept\n",
                           folder.path().string()));
  for (const auto& [name, content] :
       {std::pair{"bias/mdin", "1"}, {"work/cv.in", "2"}, {"rst/cv.in", "3"}, {"kept", "mine"}}) {
    folder.write(name, content);
  }
  // It needs the three inputs, and overwrites the two outputs.
  folder.write("engine", fmt::format(R"sh(named() {{ sed -n "s/.*$1 *= *['\"]*\([^'\"]*\).*/\1/p" mdin; }}
      test $(cat $(named plumedfile) $(named cv_file) $(named DISANG)) = 123 && : >$(named DUMPAVE) >$(named output_file) &&
      pmecheck md --device cpu -i '{}/plain.in')sh",
                                     folder.path().string()));
  const Outcome outcome =
      shell(folder,
            "sed -i 's/, imaginary=1,2//' plain.in && "
            "pmecheck add a -i work/md.in --suite mine --engine \"sh $PWD/engine\" && rm -r work bias rst && "
            "pmecheck run --suite mine --device cpu");
  EXPECT_EQ(outcome.status, 0) << outcome.output;
  EXPECT_THAT(folder.read("mine/cases/a/mdin"), HasSubstr("LISTOUT=POUT\n"));
  EXPECT_EQ(folder.read("kept"), "mine");
  EXPECT_FALSE(boost::filesystem::exists(folder.path() / "pull.txt"));
}

TEST_F(External, ACasesOwnEngineChoosesItsOwnGrid) {
  const Outcome outcome = shell(folder, R"(pmecheck add a --suite mine --engine "sh -c 'grep -qi nfft mdin ||
      { echo \"&ewald nfft1=28, nfft2=28, nfft3=28 /\" >>mdin; exec \"$PWD/my engine_DPFP\"; }'" &&
      pmecheck run --suite mine --device cpu && grep -ri nfft1 mine/reference)");
  EXPECT_EQ(outcome.status, 0) << outcome.output;
  EXPECT_THAT(outcome.output, ContainsRegex("(NFFT1|nfft1) *= *28"));
}

TEST_F(External, NoInputIsLostOrPassesForAnOutput) {
  add();
  folder.write("mine/cases/old/mdout", contentOf(sourceDir() / "ctest/oracle/water_tip3p/mdout.nve_shake"));
  folder.write("mine/cases/b.xml", R"(<case format="1"><description>d</description><engine>
      <input>old/mdout</input><command>true</command><output>mdout</output></engine></case>)");
  EXPECT_THAT(shell(folder, "pmecheck bless --suite mine --case b --reason test").output,
              HasSubstr("wrote no mdout"));
  EXPECT_THAT(
      shell(folder,
            "mv mine/cases/b.xml mine/cases/b.XML; pmecheck run --suite mine --list; rm mine/cases/b.XML")
          .output,
      HasSubstr("b.XML would never run"));
  EXPECT_THAT(
      shell(folder, ": >mine/reference/c.xml; pmecheck run --suite mine --list; rm mine/reference/c.xml")
          .output,
      HasSubstr("reference/c.xml is gone"));
  edit("<command>", "<input>old/mdin</input><command>");
  EXPECT_THAT(run("").output, HasSubstr("two inputs have this name"));
}

TEST(Portable, TheTagIsOnJustTheCasesThatAre) {
  for (const cases::Case& entry : cases::selectCases({})) {
    EXPECT_EQ(cases::whyNotPortable(entry).empty(), std::ranges::count(entry.tags, "portable") == 1)
        << entry.name;
  }
}

TEST(TriageMail, WhatIsSentIsJudgedAlikeWhenItArrives) {
  const Scratch folder;
  const std::string saved = contentOf(sourceDir() / "ctest/oracle/water_tip3p/mdout.nve_shake");
  folder.write("test/water/mdout.save", saved);
  folder.write("test/water/mdout", replaced(saved, "VDWAALS    =       ", "VDWAALS    =      1"));
  EXPECT_EQ(shell(folder,
                  "cd test/water && diff mdout.save mdout >mdout.dif; cd ../.. && pmecheck triage test "
                  "--mail out.eml")
                .status,
            1);
  EXPECT_THAT(folder.read("out.eml"), HasSubstr("Subject: Amber tests: 1 failed"));
  const Outcome received =
      shell(folder, "rm -r test && tr -d '\\r' <out.eml >in.eml && pmecheck triage in.eml");
  EXPECT_EQ(received.status, 1);
  EXPECT_THAT(received.output, HasSubstr("water_mdout"));
  EXPECT_THAT(received.output, HasSubstr("VDWAALS"));
  EXPECT_EQ(shell(folder, "pmecheck triage in.eml --mail in.eml").status, 2);
}

TEST(TriageMail, ARunsOwnFailureStandsThoughItsDigitsAgree) {
  const Scratch folder;
  const Outcome outcome =
      shell(folder, fmt::format("STAND_IN_0=unstable pmecheck run --build '{}' --device 0 --case water_tip3p "
                                "--precision DPDP --out run >log;"
                                "pmecheck report run --mail run.eml >log && pmecheck triage run.eml",
                                (buildDir() / "test-bin" / "cuda-stand-in").string()));
  EXPECT_EQ(outcome.status, 1) << outcome.output;
  EXPECT_THAT(outcome.output, HasSubstr("the same job gave other"));
}

}  // namespace
}  // namespace pmecheck::test
