#include <fmt/format.h>

#include <boost/filesystem/directory.hpp>
#include <nlohmann/json.hpp>

#include "support/shell.h"

namespace pmecheck::test {
namespace {

namespace fs = boost::filesystem;
using testing::ContainsRegex;
using testing::ElementsAre;

using testing::HasSubstr;
using testing::StartsWith;

class Run : public testing::Test {
 protected:
  Outcome run(const std::string& arguments, const std::string& environment = "") {
    fs::remove_all(folder.path() / "out");
    return shell(folder,
                 fmt::format("{} PMECHECK_TEST_ROOT=none pmecheck run --out out {}", environment, arguments));
  }

  Outcome runOnCards(const std::string& environment, const std::string& arguments) {
    const std::string standIns = (buildDir() / "test-bin").string();
    return run(fmt::format("--build '{}/cuda-stand-in' {}", standIns, arguments),
               fmt::format("LD_LIBRARY_PATH='{}/driver' {}", standIns, environment));
  }

  [[nodiscard]] nlohmann::json results() const {
    return nlohmann::json::parse(folder.read("out/results.json")).at("results");
  }

  /// "case device verdict", sorted.
  [[nodiscard]] std::vector<std::string> verdicts() const {
    std::vector<std::string> all;
    for (const auto& result : results()) {
      all.push_back(fmt::format("{} {} {}", result.at("case").get<std::string>(),
                                result.at("device").get<std::string>(),
                                result.at("verdict").get<std::string>()));
    }
    std::ranges::sort(all);
    return all;
  }

  /// A suite in "mine" with a copy of the water case.
  void copyWaterCase() const {
    for (const char* file :
         {"cases/water_tip3p.xml", "cases/water_tip3p.mdin", "cases/systems/water_tip3p/system.prmtop",
          "cases/systems/water_tip3p/system.rst7", "reference/water_tip3p.xml"}) {
      folder.write(Path("mine") / file, contentOf(sourceDir() / file));
    }
  }

  void edit(const std::string& file, std::string_view from, std::string_view to) const {
    folder.write(file, replaced(folder.read(file), from, to));
  }

  Scratch folder;
};

TEST_F(Run, APassWritesTheFolderAndTheFamiliarLines) {
  const Outcome outcome = run("--device cpu --case water_tip3p");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(
      outcome.output,
      HasSubstr("\n2 file comparisons passed\n0 file comparisons failed\n0 tests experienced errors\n"));
  EXPECT_EQ(folder.read("out/test.log"), outcome.output);
  EXPECT_EQ(folder.read("out/test.diff"), "");
  EXPECT_THAT(folder.read("out/water_tip3p/cpu.cpu.DPDP.mdout"),
              HasSubstr(" NSTEP =       40   TIME(PS) =       0.080"));
  const auto json = nlohmann::json::parse(folder.read("out/results.json"));
  EXPECT_EQ(json.at("format"), 1);
  EXPECT_EQ(json.at("complete"), true);
  EXPECT_EQ(json.at("results").at(0).at("precision"), "SPDP");
  const auto& second = json.at("results").at(1);
  EXPECT_EQ(second.at("build"), "cpu");
  EXPECT_EQ(second.at("steps_run"), 40);
  EXPECT_THAT(second.at("reason"), HasSubstr(second.at("steps_audited").dump() + " steps audited"));
}

TEST_F(Run, AnEarlierRunIsNeverOverwritten) {
  const std::string command = "pmecheck run --device cpu --case water_tip3p --precision spdp";
  EXPECT_EQ(shell(folder, command + " & " + command + "; wait").status, 0);
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path() / "logs"), {}), 2);
  const Outcome again = shell(folder, command + " --out a && " + command + " --out a");
  EXPECT_EQ(again.status, 2);
  EXPECT_THAT(again.output, HasSubstr("a holds an earlier run"));
}

TEST_F(Run, WithNoCardGpuIsAnError) {
  const Outcome gpu = run("--device gpu", "CUDA_VISIBLE_DEVICES=");
  EXPECT_EQ(gpu.status, 3);
  EXPECT_THAT(gpu.output, ContainsRegex("no usable GPU: .*(driver|CUDA Toolkit)"));
  EXPECT_THAT(verdicts(),
              testing::AllOf(testing::Not(testing::IsEmpty()), testing::Each("devices gpu ERROR")));
}

TEST_F(Run, CardsAreChosenByIndexOrUuid) {
  EXPECT_EQ(runOnCards("", "--device 2,GPU-AB0 --case water_tip3p --precision SPDP").status, 0);
  EXPECT_THAT(verdicts(), ElementsAre("water_tip3p gpu0 PASS", "water_tip3p gpu2 PASS"));
  EXPECT_THAT(runOnCards("", "--device 3").output, HasSubstr("names none of the 3 visible cards"));
  EXPECT_THAT(runOnCards("", "--device GPU-ab").output, HasSubstr("more than one"));
}

TEST_F(Run, AWrongCardFailsAndIsBlamed) {
  const Outcome outcome = runOnCards("STAND_IN_1=wrong", "--case water_tip3p --precision SPDP");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(verdicts(),
              ElementsAre("water_tip3p gpu0 PASS", "water_tip3p gpu1 FAIL", "water_tip3p gpu2 PASS"));
  EXPECT_THAT(outcome.output, HasSubstr("possible FAILURE:  check water_tip3p/gpu1.cuda-stand-in.SPDP.dif"));
  const std::string dif = folder.read("out/water_tip3p/gpu1.cuda-stand-in.SPDP.dif");
  for (const char* part :
       {"First wrong: direct Coulomb at step 0", " of WAT ", "Blame: this card", "cpu with cpu in SPDP: PASS",
        "gpu1 with cuda-stand-in in DPDP: FAIL", "\n<  EELEC  =", "\n>  EELEC  ="}) {
    EXPECT_THAT(dif, HasSubstr(part));
  }
  EXPECT_THAT(folder.read("out/test.diff"), HasSubstr(dif));
  const std::string command = dif.substr(dif.find("pmecheck run"));
  EXPECT_EQ(shell(folder, "STAND_IN_1=wrong " + command.substr(0, command.find('\n'))).status, 1);
}

TEST_F(Run, OnlyTheQuickestOfLikeFailuresIsRerunAndTheOthersSaySo) {
  runOnCards("STAND_IN_0=wrong STAND_IN_1=wrong",
             "--device 0,1 --case water_tip3p,atoms_65 --precision DPDP");
  EXPECT_THAT(folder.read("out/atoms_65/gpu0.cuda-stand-in.DPDP.dif"),
              HasSubstr("cpu with cpu in DPDP: PASS\n"));
  EXPECT_THAT(folder.read("out/water_tip3p/gpu1.cuda-stand-in.DPDP.dif"),
              testing::AllOf(
                  HasSubstr("this toolkit or build"), HasSubstr("gpu0 with cuda-stand-in in DPDP: FAIL\n"),
                  HasSubstr("cpu with cpu in DPDP: PASS of atoms_65, which fails here in the same stage")));
}

TEST_F(Run, WhenEveryCardIsWrongTheBuildIsBlamed) {
  EXPECT_THAT(
      runOnCards("STAND_IN_0=wrong STAND_IN_1=wrong", "--device 0,1 --case water_tip3p --precision DPDP")
          .output,
      HasSubstr("this toolkit or build"));
}

TEST_F(Run, ARunThatDoesNotRepeatFailsThoughBothAreRight) {
  const Outcome outcome = runOnCards("STAND_IN_0=unstable", "--device 0 --case water_tip3p --precision DPDP");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(results().at(0).at("first_failure").at("stage"), "repeat");
  EXPECT_EQ(results().at(0).at("blame").at("culprit"), "unstable");
}

TEST_F(Run, ABreakdownCostsOneCaseAndNamesItsCause) {
  copyWaterCase();
  // A second case, which runs after the first since it is no larger.
  folder.write("mine/cases/z.xml",
               replaced(folder.read("mine/cases/water_tip3p.xml"), "water_tip3p.mdin", "z.mdin"));
  folder.write("mine/cases/z.mdin", "z\n&cntrl nstlim=2, ntpr=1, cut=7 /");
  ASSERT_EQ(shell(folder, "pmecheck bless --suite mine --case z --reason test").status, 0);
  for (const auto& [how, cause] : {std::pair{"crash", "crashed with signal 11"},
                                   {"killed", "lack of host memory"},
                                   {"hang", "the worker hung"},
                                   {"exit", "status 127; it last printed: libcufft is missing"},
                                   {"full", "out of host memory"}}) {
    const Outcome outcome = runOnCards(fmt::format("STAND_IN_0={}", how),
                                       fmt::format("--suite mine --device 0 --precision SPDP --timeout {}",
                                                   how == std::string("hang") ? 3 : 100));
    EXPECT_EQ(outcome.status, 3) << how;
    EXPECT_THAT(outcome.output, HasSubstr(cause));
    EXPECT_THAT(verdicts(),
                ElementsAre("multiprocessors gpu0 SKIP", "water_tip3p gpu0 ERROR", "z gpu0 PASS"));
  }
}

TEST_F(Run, AKilledRunnerLeavesItsResultsAndNoWorker) {
  folder.write("cuda-mine", contentOf(buildDir() / "test-bin" / "cuda-stand-in"));
  const Outcome outcome = shell(folder, R"(
      chmod +x cuda-mine
      STAND_IN_0=hang pmecheck run --build ./cuda-mine --device 0 --case nacl_charged,water_tip3p --precision SPDP --out out &
      for i in $(seq 600); do grep -qs '"PASS"' out/results.json && break; sleep 0.1; done
      worker=$(cat /proc/$!/task/*/children)
      test -n "$worker" && kill -9 $! || exit 9
      for i in $(seq 100); do test -e /proc/${worker% }/exe || exit 0; sleep 0.1; done; exit 8)");
  EXPECT_EQ(outcome.status, 0) << outcome.output;
  EXPECT_THAT(verdicts(), ElementsAre("nacl_charged gpu0 PASS"));
  EXPECT_EQ(nlohmann::json::parse(folder.read("out/results.json")).at("complete"), false);
}

TEST_F(Run, ToleranceMovesOnlyTheLineBetweenPassAndDrift) {
  EXPECT_EQ(run("--device cpu --case water_tip3p --precision SPDP --rtol 0 --atol 0").status, 0);
  EXPECT_THAT(verdicts(), ElementsAre("water_tip3p cpu DRIFT"));
  EXPECT_THAT(folder.read("out/water_tip3p/cpu.cpu.SPDP.dif"), StartsWith("### DRIFT"));
  EXPECT_EQ(
      runOnCards("STAND_IN_0=wrong", "--device 0 --case water_tip3p --precision SPDP --rtol 1 --atol 1e6")
          .status,
      1);
}

TEST_F(Run, ALongRunLeavesTheReferenceAndIsStillShownRight) {
  const Outcome outcome = run("--device cpu --case water_long --precision SPDP");
  EXPECT_THAT(verdicts(), ElementsAre("water_long cpu DRIFT"));
  const std::string reason = results().at(0).at("reason");
  EXPECT_GT(std::stod(reason.substr(reason.find("up to ") + 6)), 1);
  EXPECT_THAT(outcome.output, HasSubstr("1 file comparisons passed"));
}

TEST_F(Run, AChangedInputIsAnErrorUntilItIsBlessed) {
  copyWaterCase();
  edit("mine/cases/water_tip3p.mdin", "cut=8.0", "cut=7.5");
  const Outcome stale = run("--device cpu --suite mine");
  EXPECT_EQ(stale.status, 3);
  EXPECT_THAT(stale.output, HasSubstr("the mdin has changed"));
  EXPECT_THAT(shell(folder, "pmecheck bless --suite mine --reason 'a <shorter> cutoff'").output,
              HasSubstr("mdin changed; EPtot moved by"));
  EXPECT_THAT(folder.read("mine/reference/water_tip3p.xml"), HasSubstr("a &lt;shorter&gt; cutoff"));
  EXPECT_EQ(run("--device cpu --suite mine").status, 0);
}

TEST_F(Run, BlessKeepsTheReferenceOfACaseThatBreaksDown) {
  copyWaterCase();
  edit("mine/cases/water_tip3p.mdin", "dt=0.002", "dt=0.05");
  const Outcome outcome = shell(folder, "pmecheck bless --suite mine --reason test");
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(outcome.output, ContainsRegex("REFUSED.*broke down"));
  EXPECT_EQ(folder.read("mine/reference/water_tip3p.xml"),
            contentOf(sourceDir() / "reference/water_tip3p.xml"));
}

TEST_F(Run, ASuiteSavedOnWindowsGivesTheSameVerdict) {
  copyWaterCase();
  ASSERT_EQ(
      shell(folder,
            R"(find mine -type f | xargs sed -i -e 's/$/\r/' -e '1s/^/\xEF\xBB\xBF/' -e '$s/$/\n\r\n/')")
          .status,
      0);
  EXPECT_EQ(run("--device cpu --suite mine").status, 0);
}

TEST_F(Run, ATrajectoryThatTheHostCannotFollowEitherFails) {
  copyWaterCase();
  edit("mine/reference/water_tip3p.xml", "<step n=\"40\">", "<step n=\"40\">1");
  const Outcome outcome = run("--device cpu --suite mine --precision DPDP");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.output, ContainsRegex("FAIL .* trajectory, step 40: the host's own result differs"));
}

TEST_F(Run, ALongRunThatOnlyTheDeviceLeavesIsSettledByFullAudits) {
  copyWaterCase();
  folder.write("mine/cases/water_tip3p.mdin", contentOf(sourceDir() / "cases/water_long.mdin"));
  // Float is held to double's envelope.
  const std::string reference = replaced(contentOf(sourceDir() / "reference/water_long.xml"),
                                         "precision=\"SPDP\"", "precision=\"none\"");
  const std::size_t start = reference.find("<envelope precision=\"DPDP\"");
  const std::string envelope =
      reference.substr(start, reference.find("</envelope>", start) - start) + "</envelope>";
  folder.write("mine/reference/water_tip3p.xml",
               replaced(reference, "</reference>", replaced(envelope, "DPDP", "SPDP") + "</reference>"));
  const Outcome outcome = run("--device cpu --suite mine --precision SPDP");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.output,
              ContainsRegex("DRIFT .* holds in a full audit; 1000 steps audited .[0-9][0-9]+ in full"));
}

TEST_F(Run, GeneratedCasesNeedNoReferenceAndRepeatByName) {
  ASSERT_EQ(run("--device cpu --precision SPDP --case generated_1-6").status, 0);
  const nlohmann::json all = results();
  ASSERT_EQ(all.size(), 6U);
  for (const auto& result : all) {
    EXPECT_EQ(result.at("steps_audited"), result.at("steps_run"));
    EXPECT_THAT(result.at("reason"), HasSubstr("no reference"));
  }
  ASSERT_EQ(run("--device cpu --precision SPDP --case " + all.back().at("case").get<std::string>()).status,
            0);
  EXPECT_EQ(results().front().at("bits"), all.back().at("bits"));
  EXPECT_EQ(run("--case generated_5-1").status, 2);
  EXPECT_EQ(std::ranges::count(run("--list --case generated").output, '\n'), 20);
}

TEST_F(Run, AGeneratedFailureIsShrunkToACaseThatStandsAlone) {
  const Path worker = buildDir() / "test-bin/cpu-planted";
  if (!fs::exists(worker)) {
    GTEST_SKIP() << "this build has no planted worker";
  }
  const std::string arguments = fmt::format("--device cpu --precision DPDP --build '{}' ", worker.string());
  const std::string fault = "PMECHECK_FAULT='listedForce dihedrals 1e-6'";
  const Outcome outcome = run(arguments + "--case generated_8", fault);
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.output, ContainsRegex("still fails in dihedrals with [0-9]?[0-9] atoms, 1 step,"));
  fs::rename(folder.path() / "out/shrunk", folder.path() / "mailed");
  EXPECT_THAT(run(arguments + "--suite mailed", fault).output, ContainsRegex("FAIL .*_small .* dihedrals"));
  EXPECT_EQ(run(arguments + "--suite mailed").status, 0);
}

TEST_F(Run, LegalRunsCountAFailAsAMiss) {
  copyWaterCase();
  edit("mine/reference/water_tip3p.xml", "<step n=\"40\">", "<step n=\"40\">1");
  // A copy of the program takes the suite beside it for the shipped one.
  const Outcome outcome = shell(
      folder,
      fmt::format("mkdir bin share && mv mine share/pmecheck && cp '{}' bin && bin/legal_runs in-process 1 1",
                  (buildDir() / "test-bin/legal_runs").string()));
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.output, HasSubstr("FAIL"));
}

TEST_F(Run, AReferenceThatTheHostCannotReproduceFails) {
  copyWaterCase();
  edit("mine/reference/water_tip3p.xml", R"(<stage name="gather" quantity="force">)",
       R"(<stage name="gather" quantity="force">1)");
  EXPECT_EQ(run("--device cpu --suite mine --precision DPDP").status, 1);
  EXPECT_EQ(results().at(0).at("first_failure").at("stage"), "gather");
  EXPECT_EQ(results().at(0).at("blame").at("culprit"), "code or reference");
}

TEST_F(Run, ADamagedCaseOrReferenceGetsItsLineAndNoVerdict) {
  for (const auto& [file, from, to, message] : std::vector<std::array<std::string, 4>>{
           {"cases/water_tip3p.xml", "format=\"1\"", "format=\"2\"", "water_tip3p.xml:2: has format 2"},
           {"cases/water_tip3p.xml", "</mdin>", "</mdin><mdin/>", "a case holds one each of"},
           {"cases/water_tip3p.xml", "system.rst7", "system.prmtop", "is this an ASCII restart file"},
           {"reference/water_tip3p.xml", "</reference>", "", "not well-formed"},
           {"reference/water_tip3p.xml", "<step n=\"8\">", "<step n=\"8\">nan ",
            "'nan' is not a finite number"},
           {"reference/water_tip3p.xml", "<step n=\"8\">", "<step n=\"8\">1 ", "numbers where"},
           {"reference/water_tip3p.xml", "<step n=\"8\">", "<step n=\"9\">", "does not have the steps"},
       }) {
    copyWaterCase();
    edit("mine/" + file, from, to);
    const Outcome outcome = run("--device cpu --suite mine");
    EXPECT_EQ(outcome.status, 2) << to;
    EXPECT_THAT(outcome.output, HasSubstr(message));
    EXPECT_FALSE(fs::exists(folder.path() / "out"));
  }
}

TEST_F(Run, ProgressIsLiveOnATerminalOnly) {
  const std::string command = "pmecheck run --device cpu --case water_tip3p";
  EXPECT_THAT(shell(folder, command).output, testing::Not(HasSubstr("\x1b")));
  EXPECT_THAT(
      shell(folder,
            fmt::format("TERM=xterm python3 -c 'import pty, sys; pty.spawn(sys.argv[1:])' {} </dev/null",
                        command))
          .output,
      HasSubstr("[cpu: 2/2 water_tip3p DPDP step 40/40]"));
}

TEST_F(Run, DevicesListsTheCpuAsJson) {
  const auto json = nlohmann::json::parse(shell(folder, "pmecheck devices --json").output);
  EXPECT_EQ(json.at("devices").back().at("device"), "cpu");
  EXPECT_EQ(json.at("gpu_problem").get<std::string>().empty(), json.at("devices").size() > 1);
}

}  // namespace
}  // namespace pmecheck::test
