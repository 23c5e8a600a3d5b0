#include <fmt/format.h>

#include <ctime>

#include "support/shell.h"
#include "triage/triage.h"

// Each test, file and attachment ends in a verdict or in a line that says why not.

namespace pmecheck::test {
namespace {

using testing::HasSubstr;

constexpr const char* kPassed =
    "cd water/ && ./Run.water SPFP yes\ndiffing mdout.GPU_SPFP with mdout\nPASSED\n=====\n";
constexpr const char* kFailed =
    "possible FAILURE:  check mdout.dif\n/amber/test/dhfr\n103c103\n"
    "<  Etot   =     -2384.9863\n---\n>  Etot   =            NaN\n-------\n";

class TriageInputs : public testing::Test {
 protected:
  /// Checks the status and the closing line, and returns all that was printed.
  // NOLINTNEXTLINE(modernize-use-nodiscard)
  std::string expect(const std::string& input, int status, const std::string& counts) const {
    const Outcome outcome = shell(folder_, "pmecheck triage " + input);
    EXPECT_EQ(outcome.status, status) << outcome.output;
    EXPECT_THAT(outcome.output, HasSubstr(counts));
    return outcome.output;
  }

  static std::string sander(const std::string& name) {
    return contentOf(sourceDir() / "ctest/outputs/sander" / (name + ".mdout"));
  }
  static std::string cutShort() {
    return sander("saved-short").substr(0, sander("saved-short").find(" NSTEP =        3"));
  }

  /// With the passing log and one more file attached.
  void writeMail(const std::string& text, const std::string& name, const std::string& command) const {
    const auto part = [](const std::string& file) {
      return fmt::format(
          "--b\nContent-Type: application/octet-stream\nContent-Transfer-Encoding: base64\n"
          "Content-Disposition: attachment; filename=\"{}\"\n\n",
          file);
    };
    folder_.write("passed", kPassed);
    folder_.write("failed", kFailed);
    folder_.write(
        "a.eml",
        "From: a@example.org\nMIME-Version: 1.0\nContent-Type: multipart/mixed; boundary=b\n\n--b\n\n" +
            text + "\n" + part("passed.log") + shell(folder_, "base64 passed").output + part(name) +
            shell(folder_, command + " | base64").output + "--b--\n");
  }

  Scratch folder_;
};

TEST_F(TriageInputs, EachCrashInALogIsOneError) {
  const char* const throughMake =
      "Segmentation fault (core dumped)\nmake[2]: *** [Makefile:40: pme] Error 139\nmake[1]: *** [all] Error "
      "2\n";
  for (const char* lines : {throughMake, "", "./Run.dhfr: line 4: pmemd.cuda: command not found\n",
                            "diffing mdout.save with mdout\n", "diffing a.save with a\nPASSED\nKilled\n",
                            "PASSED\nmake[2]: [Makefile:40: pme] Error 1 (ignored)\n",
                            "Bus error\n  ./Run.dhfr:  Program error\n",
                            "Aborted\npossible FAILURE:  file mdout does not exist.\n"}) {
    SCOPED_TRACE(lines);
    folder_.write("log",
                  fmt::format("{0}export A=b; cd dhfr/ && ./Run.dhfr SPFP yes\n{1}{0}", kPassed, lines));
    EXPECT_THAT(expect("log", 3, "0 failed, 1 errors, 0 unsure"), HasSubstr("dhfr/Run.dhfr"));
  }
}

TEST_F(TriageInputs, WhatAHealthySuitePrintsIsNoError) {
  folder_.write(
      "log",
      fmt::format("cd cuda && make -k test\ncd mpi && ./Run.mpi\nThis test needs 4 ranks; skipping.\n{}"
                  "Note: The following floating-point exceptions are signalling: IEEE_DENORMAL\n"
                  "cd x && ./Run.x\npossible FAILURE: (ignored)  check x.dif\n1 file comparisons passed\n"
                  "1 file comparisons failed (1 of which can be ignored)\nmake: *** [test] Error 1\n",
                  kPassed));
  expect("log", 0, "0 failed, 0 errors, 0 unsure, 2 skipped, 0 drift, 1 passed");
}

TEST_F(TriageInputs, AnOutputIsJudgedBesideSeveralSavedFormsAndJoinsItsCrash) {
  folder_.write("t/passed.log", kPassed);
  folder_.write("t/dhfr/mdout.GPU_SPFP", sander("saved-short"));
  folder_.write("t/dhfr/mdout.GPU_DPFP", sander("saved-short"));
  folder_.write("t/dhfr/mdout", cutShort());
  EXPECT_THAT(expect("t", 3, "1 errors"), HasSubstr("cut short"));
  folder_.write("t/logs/run.log", "cd dhfr/ && ./Run.dhfr SPFP yes\n  ./Run.dhfr:  Program error\n");
  EXPECT_THAT(expect("t", 3, "1 errors"),
              testing::AllOf(HasSubstr("Program error"), HasSubstr("ends after step 2")));
}

TEST_F(TriageInputs, EachFileOfAFolderIsReadOrNamed) {
  folder_.write("failed", kFailed);
  for (
      const auto& [command, status] : std::vector<std::pair<std::string, int>>{
          {"gzip <failed >t/failed.diff.gz", 1},
          {"cp failed t/slurm-7", 1},
          {"cp failed t/sub/TEST_FAILURES.diff", 1},
          {"gzip <failed | head -c 40 >t/failed.diff.gz", 3},
          {R"(printf 'cd a && ./Run.a\n\0\n./Run.a: Program error\n' >t/failed.log)", 3},
          {R"(printf 'PASSED\n\0\0\0' >t/failed.log)", 3},
          {R"(printf '1c1\n\0' >t/sub/out.dif)", 3},
          {"touch t/failed.log", 4},
          {"tar czf t/logs.tar.gz failed", 4},
          {"mkdir other && ln -s ../other t/link", 4},
          {R"(printf '#!/bin/sh\necho $0: Program error\n' >t/Run.a; printf '\tcd a && ./Run.a\n' >t/Makefile)",
           0}}) {
    SCOPED_TRACE(command);
    ASSERT_EQ(shell(folder_, "rm -rf t && mkdir -p t/sub && " + command).status, 0);
    folder_.write("t/passed.log", kPassed);
    expect("t", status, status == 0 ? "Not judged: 2 other files" : " passed");
  }
}

TEST_F(TriageInputs, OutputsOfOneNameInTwoFoldersStayApart) {
  folder_.write("a/out.save", sander("saved-short"));
  folder_.write("a/out", sander("coulomb"));
  folder_.write("b/a/out.save", sander("saved-short"));
  folder_.write("b/a/out", sander("saved-short"));
  expect("a b/a", 1, "1 failed");
}

TEST_F(TriageInputs, ALaterRunsOutputDoesNotHideAnEarlierDif) {
  folder_.write("t/TEST_FAILURES.diff", replaced(kFailed, "/amber/test/dhfr", "/amber/t/dhfr"));
  folder_.write("t/dhfr/mdout.save", sander("saved-short"));
  folder_.write("t/dhfr/mdout", sander("saved-short"));
  expect("t", 1, "1 failed");
}

TEST_F(TriageInputs, ADifIsHeldToThePrecisionThatItsSavedFileNames) {
  const std::string dif =
      "diffing mdout.GPU_SPFP with mdout\npossible FAILURE:  check mdout.dif\n100,101c100,101\n"
      "<  NSTEP = 1 TIME(PS) = 0.002\n<  EELEC  = -33559.9715\n---\n>  NSTEP = 1 TIME(PS) = 0.002\n>  EELEC  "
      "= -33559.8715\n";
  folder_.write("log", dif);
  expect("log", 0, "1 drift");
  folder_.write("log", replaced(dif, "SPFP", "DPFP"));
  expect("log", 1, "1 failed");
}

TEST_F(TriageInputs, EachPartOfAMailIsReadOrNamed) {
  folder_.write("short", cutShort());
  for (const auto& [name, command, status] :
       std::vector<std::tuple<std::string, std::string, int>>{{"make_test.out", "cat failed", 1},
                                                              {"passed.log", "cat failed", 1},
                                                              {"failed.diff.gz", "gzip <failed", 1},
                                                              {"mdout", "cat short", 3},
                                                              {"logs.tar", "tar c failed", 4},
                                                              {"notes", "echo hello", 4},
                                                              {"more.log", "cat passed", 0}}) {
    SCOPED_TRACE(name);
    writeMail("Both are attached.", name, command);
    expect("a.eml", status, " passed");
  }
  writeMail(kFailed, "more.log", "cat passed");
  expect("a.eml", 1, "1 failed");
  writeMail("1 failed, 0 errors, 0 unsure, 0 skipped, 0 drift, 2 passed", "more.log", "cat passed");
  expect("a.eml", 4, "reports more than its attachments show");
  folder_.write("t/single.eml", std::string("From: a@example.org\nSubject: failures\n\n") + kFailed);
  expect("t/single.eml", 1, "1 failed");
  expect("t", 1, "1 failed");
}

TEST_F(TriageInputs, TimeIsInProportionToTheTests) {
  const auto ticksFor = [&](int tests) {
    const std::string tree = std::to_string(tests);
    for (int i = 0; i < tests; ++i) {
      folder_.write(fmt::format("{}/test{}/mdout.dif", tree, i), "1c1\n< 1.00000001\n---\n> 1.00000002\n");
    }
    const std::clock_t start = std::clock();
    EXPECT_EQ(triage::triage({folder_.path() / tree}).results.size(), static_cast<std::size_t>(tests));
    return std::clock() - start;
  };
  // Ten times the tests; work that grows with their square would take a hundred times as long.
  const std::clock_t few = ticksFor(300);
  EXPECT_LT(ticksFor(3000), 25 * few);
}

}  // namespace
}  // namespace pmecheck::test
