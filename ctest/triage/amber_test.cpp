#include <fmt/format.h>

#include <cstdlib>

#include "support/shell.h"

// diff, triage and dacdif, as an Amber user meets them.

namespace pmecheck::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr std::string_view kRule = "==============================================================\n";

/// test/dacdif is ours, and each test/NAME holds out.save and out.
class Tree : public testing::Test {
 protected:
  void SetUp() override {
    folder_.write("test/dacdif", "#!/bin/sh\necho the original\n");
    ASSERT_EQ(run("pmecheck swap-dacdif test").status, 0);
  }

  static std::string sander(const std::string& name) {
    return contentOf(sourceDir() / "ctest/outputs/sander" / (name + ".mdout"));
  }
  void addTest(const std::string& name, const std::string& saved, const std::string& fresh) const {
    folder_.write("test/" + name + "/out.save", saved);
    folder_.write("test/" + name + "/out", fresh);
  }
  [[nodiscard]] Outcome run(const std::string& command) const { return shell(folder_, command); }
  [[nodiscard]] bool has(const std::string& name) const {
    return boost::filesystem::exists(folder_.path() / name);
  }

  /// What dacdif prints for one pair.
  [[nodiscard]] std::string dacdif(const std::string& flags, const std::string& saved,
                                   const std::string& fresh) const {
    addTest("t", saved, fresh);
    const Outcome outcome = run("cd test/t && ../dacdif " + flags + " out.save out");
    EXPECT_EQ(outcome.status, 0);
    return outcome.output;
  }

  /// Leaves test.log, and the difs as Amber's own script would: without our verdict.
  void runSuite() const {
    addTest("same", sander("saved-short"), sander("saved-short"));
    addTest("drift", sander("saved-short"), sander("single-all"));
    addTest("fault1", sander("saved-short"), sander("coulomb"));
    addTest("fault2", sander("saved-short"), sander("coulomb"));
    addTest("seed", sander("saved-langevin"), sander("langevin-other-seed"));
    ASSERT_EQ(run(R"(cd test && for t in drift seed fault1 same fault2; do
                       echo "cd $t/ && ./Run.$t SPFP yes"; (cd $t && ../dacdif -r 1e-7 out.save out)
                     done > ../test.log
                     sed -i '/^### pmecheck/d; s/(ignored) //' TEST_FAILURES.diff */out.dif ../test.log)")
                  .status,
              0);
  }

  Scratch folder_;
};

TEST_F(Tree, DiffPrintsAVerdictAndExitsByIt) {
  addTest("t", sander("saved-short"), sander("single-all"));
  Outcome outcome = run("pmecheck diff test/t/out.save test/t/out");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.output, testing::AllOf(StartsWith("DRIFT"), HasSubstr("not on an audit")));
  EXPECT_EQ(run("pmecheck diff test/t/out.save test/t/out --precision dpfp").status, 4);
  addTest("t", sander("saved-short"), sander("coulomb"));
  outcome = run("pmecheck diff test/t/out.save test/t/out --json");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.output,
              testing::AllOf(StartsWith("{\n \"verdict\": \"FAIL\""), HasSubstr("\"step\": 1,")));
  EXPECT_EQ(run("pmecheck diff test/t/out.save test/t/out --atol 1").status, 1);
  addTest("t", sander("saved-langevin"), sander("langevin-other-seed"));
  EXPECT_EQ(run("pmecheck diff test/t/out.save test/t/out").status, 4);
  EXPECT_EQ(run("pmecheck diff test/t/out.save nothing").status, 2);
  EXPECT_EQ(run("pmecheck diff test/t/out.save test/t/out --precision half").status, 2);
  addTest("t", "a 1\n", "\x1b[2J 1\n");
  EXPECT_THAT(run("pmecheck diff test/t/out.save test/t/out").output, HasSubstr("'?[2J 1'"));
}

TEST_F(Tree, TheSwapIsReversibleAndLosesNothing) {
  EXPECT_EQ(run("pmecheck swap-dacdif test && pmecheck swap-dacdif test --undo").status, 0);
  EXPECT_THAT(folder_.read("test/dacdif"), HasSubstr("the original"));
  EXPECT_FALSE(has("test/dacdif.original"));
  EXPECT_EQ(run("pmecheck swap-dacdif test --undo").status, 2);
  EXPECT_EQ(run("pmecheck swap-dacdif test && echo updated > test/dacdif").status, 0);
  EXPECT_EQ(run("pmecheck swap-dacdif test --undo").status, 2);
  EXPECT_EQ(run("pmecheck swap-dacdif test").status, 2);
  EXPECT_EQ(folder_.read("test/dacdif"), "updated\n");
  EXPECT_THAT(folder_.read("test/dacdif.original"), HasSubstr("the original"));
}

TEST_F(Tree, DacdifKeepsTheScriptsLinesAndFiles) {
  EXPECT_EQ(dacdif("", "| a\nx 1.0\n", "x 1.0  \n\n"),
            fmt::format("diffing out.save with out\nPASSED\n{}", kRule));
  EXPECT_EQ(run("ls test/t").output, "out.save\n");
  EXPECT_EQ(dacdif("-v -k -a 0.1", "1.000-100.001\n", "1.000-100.002\n"), kRule);
  EXPECT_TRUE(has("test/t/out"));
  EXPECT_THAT(dacdif("-r 1e-6", "x 1.000 1000.0\n", "x 1.001 1895.0\n"),
              HasSubstr("\npossible FAILURE:  check out.dif\n"));
  const std::string dif = folder_.read("test/t/out.dif");
  EXPECT_THAT(dif, StartsWith("1c1\n< x 1.000 1000.0\n> x 1.001 1895.0\n"
                              "### Maximum absolute error in matching lines = 8.95e+02 at line 1 field 3\n"));
  EXPECT_THAT(folder_.read("test/TEST_FAILURES.diff"),
              HasSubstr("/test/t\n" + dif + std::string(39, '-') + "\n"));
  EXPECT_THAT(dacdif("-f", "1\n", "2\n"), HasSubstr("possible FAILURE: (ignored)  check out.dif"));
  EXPECT_THAT(run("test/dacdif test/t/out.save gone").output,
              StartsWith("possible FAILURE:  file gone does not exist.\n"));
  EXPECT_EQ(run("test/dacdif -p 5 a b").status, 1);
}

TEST_F(Tree, DacdifDoesNotPassNanOrShortFilesOrOtherIntegers) {
  const std::string good = sander("saved-short");
  for (const auto& [saved, fresh] : std::vector<std::pair<std::string, std::string>>{
           {"x NaN\n", "x NaN\n"},
           {"1.0\n2.0\n", "1.0\n"},
           {"1.0\n", ""},
           {"22930 atoms\n", "22933 atoms\n"},
           {good, good.substr(0, good.rfind("\n-----"))},
           {good, replaced(good, "Forcing neutrality", "Skipping a step")},
       }) {
    EXPECT_THAT(dacdif("-r 5e-3", saved, fresh), HasSubstr("possible FAILURE:  check"))
        << saved.substr(0, 20);
  }
}

TEST_F(Tree, DacdifMarksRoundingAndFailsAFaultWithinTheTolerance) {
  EXPECT_THAT(dacdif("-r 1e-7", sander("saved-short"), sander("single-all")),
              HasSubstr("FAILURE: (ignored)"));
  EXPECT_THAT(folder_.read("test/t/out.dif"), HasSubstr("### pmecheck DRIFT: the differences are rounding"));
  EXPECT_THAT(run("pmecheck triage test/TEST_FAILURES.diff").output, HasSubstr("1 drift"));
  const std::string good = sander("saved-short");
  for (const std::string& fresh :
       {sander("coulomb"), replaced(good, " NSTEP =        7", "| ERROR: lost\n NSTEP =        7"),
        replaced(good, "\n NSTEP =        7", std::string("\0\n NSTEP =        7", 19))}) {
    EXPECT_THAT(dacdif("-a 100", good, fresh),
                testing::AllOf(HasSubstr("possible FAILURE:  check"), Not(HasSubstr("PASSED"))));
    EXPECT_NE(run("pmecheck triage test/t/out.dif").status, 0);
  }
  EXPECT_THAT(dacdif("-a 1", "E 1234.567891\n", "E 1234.667891\n"), HasSubstr("PASSED"));
}

TEST_F(Tree, DacdifIgnoresNothingThatWasNotCompared) {
  const std::string saved = sander("saved-long");
  for (const std::string& fresh : {replaced(saved, "600 S T E P S", " 60 S T E P S"),
                                   replaced(sander("long-single-all"), "-3334.8631", "-4334.8631")}) {
    EXPECT_THAT(dacdif("", saved, fresh), HasSubstr("possible FAILURE:  check"));
  }
}

TEST_F(Tree, TheSwappedDacdifCallsTheInstalledProgramOrFails) {
  EXPECT_THAT(folder_.read("test/dacdif"),
              HasSubstr(boost::filesystem::canonical(buildDir() / "bin/pmecheck").string()));
  ASSERT_EQ(run("sed -i 's|bin/pmecheck|bin/moved|' test/dacdif").status, 0);
  EXPECT_THAT(dacdif("", "1.0\n", "1.0\n"), StartsWith("possible FAILURE:"));
}

TEST_F(Tree, DacdifAgreesWithAmbersOwn) {
  const char* const home = std::getenv("AMBERHOME");  // NOLINT(concurrency-mt-unsafe)
  if (home == nullptr || !boost::filesystem::exists(Path(home) / "test/ndiff.awk")) {
    GTEST_SKIP() << "needs AMBERHOME to name AmberTools, such as conda-forge's, with its own test/dacdif";
  }
  ASSERT_EQ(
      run(R"(mkdir -p amber/test && cp "$AMBERHOME"/test/dacdif "$AMBERHOME"/test/ndiff.awk amber/test)")
          .status,
      0);
  for (const char* flags : {"", "-t 2", "-p 6 -w", "-r 1e-6", "-a 0.01 -f", "-v -s"}) {
    for (const char* name : {"saved-short", "coulomb"}) {
      addTest("t", sander("saved-short"), sander(name));
      const std::string script =
          fmt::format("cd test/t && ../dacdif {} out.save out && ls && cat out.dif | grep -v '^###'", flags);
      const std::string theirs = run("rm -rf amber/test/t test/t/out.dif && cp -r test/t amber/test && cd "
                                     "amber && export AMBERHOME=$PWD && " +
                                     script)
                                     .output;
      EXPECT_EQ(run(script).output, theirs) << flags << ' ' << name;
    }
  }
}

TEST_F(Tree, TriageSortsAndGroupsWhateverItIsGiven) {
  runSuite();
  ASSERT_EQ(
      run(R"((printf 'Dear all,\n\nOn Monday you wrote:\n'; cat test.log test/TEST_FAILURES.diff | tr -s ' ' | fold -s -w 66 |
                    sed 's/^/> > /; s/$/\r/'; echo Any ideas?) > mail)")
          .status,
      0);
  for (const char* inputs : {"test", "test/TEST_FAILURES.diff", "test/*/out.dif",
                             "test.log test/TEST_FAILURES.diff", "test test.log", "mail"}) {
    const Outcome outcome = run(fmt::format("pmecheck triage {}", inputs));
    SCOPED_TRACE(inputs);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.output, StartsWith("FAIL  EELEC differs from the start (2)\n"));
    EXPECT_THAT(outcome.output, HasSubstr("UNSURE  the random streams"));
    EXPECT_THAT(outcome.output, HasSubstr("2 failed, 0 errors, 1 unsure, 0 skipped, 1 drift"));
    EXPECT_THAT(outcome.output, Not(HasSubstr("drift/out")));
  }
  EXPECT_THAT(run("pmecheck triage test --json").output,
              testing::AllOf(StartsWith("{\n \"results\": ["),
                             HasSubstr("\"judged_by\": \"the full outputs\""), HasSubstr("drift/out.dif")));
}

TEST_F(Tree, TriageSaysWhichFileWouldSettleIt) {
  folder_.write(
      "log",
      "cd dhfr/ && ./Run.dhfr SPFP\ndiffing out.GPU_SPFP with out\npossible FAILURE: check out.dif\n"
      "cd oct/ && ./Run.oct SPFP\n  ./Run.oct:  Program error\n3 file comparisons failed\n");
  const Outcome outcome = run("pmecheck triage log");
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(outcome.output, HasSubstr("settle it: the output file that ./Run.oct writes in oct"));
  EXPECT_THAT(outcome.output, HasSubstr("settle it: dhfr/out.dif"));
  EXPECT_THAT(outcome.output, HasSubstr("failures that it does not show"));
  folder_.write("late.dif",
                "900c900\n<  EELEC  = -3340.9895  EHBOND  = 0.\n>  EELEC  = -3345.1234  EHBOND  = 0.\n");
  EXPECT_THAT(run("pmecheck triage late.dif").output, HasSubstr("settle it: the full output late and"));
  folder_.write("empty.dif", "");
  EXPECT_EQ(run("pmecheck triage empty.dif").status, 4);
  folder_.write("letter", "Hello.\n");
  EXPECT_EQ(run("pmecheck triage letter").status, 2);
  EXPECT_EQ(run("pmecheck triage test").status, 2);
}

TEST_F(Tree, TriageFindsTheSavedFileThatTheDifWasMadeFrom) {
  folder_.write("test/t/out.GPU_DPFP", sander("coulomb"));
  folder_.write("test/t/out.GPU_SPFP", sander("saved-short"));
  folder_.write("test/t/out", sander("coulomb"));
  const Outcome outcome =
      run("(cd test/t && ../dacdif -t 1 out.GPU_SPFP out) && pmecheck triage test/t --json");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.output, HasSubstr("\"judged_by\": \"the full outputs\","));
}

TEST_F(Tree, TriageJudgesSharedDifsFromTheMailingList) {
  SKIP_WITHOUT_SHARED();
  for (const auto& [name, status] : std::vector<std::pair<std::string, int>>{
           {"list-difs/amber_faq_minimisation_endpoint.dif", 0},
           {"list-difs/cpptraj208_gist.dif", 0},
           {"list-difs/sire338_sander_vs_pmemd_cuda.dif", 1},
           {"difs-derived/TEST_FAILURES.diff", 0},
           {"difs-derived/3j9d_pme_gcc10.out.dif", 0},
           {"difs-derived/3j9d_pme_restraint_term.out.dif", 1},
           {"difs-derived/water_pme_step0_kinetic.out.dif", 1},
           {"test-logs/amber11_cuda_spdp_excerpt.log", 3},
           {"test-logs/ambertools26_failures_excerpt.log", 4},
       }) {
    EXPECT_EQ(run("pmecheck triage '" + (sharedDir() / "corpus/real/amber" / name).string() + "'").status,
              status)
        << name;
  }
}

}  // namespace
}  // namespace pmecheck::test
