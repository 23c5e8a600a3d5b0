#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>

#include "base/errors.h"
#include "support/shell.h"
#include "triage/print.h"

// The logs of GROMACS's, OpenMM's and LAMMPS's tests, as people post them.

namespace pmecheck::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class SuiteLogs : public testing::Test {
 protected:
  static std::string sample(const std::string& name) {
    return readFile(sourceDir() / "ctest/triage/logs" / name);
  }

  [[nodiscard]] triage::Triage judge(const std::string& text) const {
    return triage::triage({folder_.write("test.log", text)});
  }
  [[nodiscard]] std::string printed(const std::string& text) const { return triage::formatText(judge(text)); }
  /// The gravest.
  [[nodiscard]] std::string verdict(const std::string& text) const {
    const triage::Triage found = judge(text);
    for (const triage::TriageResult& result : found.results) {
      if (result.comparison.verdict() == verdict::Verdict::unsure) {
        EXPECT_THAT(result.comparison.decisive().remedy, testing::EndsWith("`")) << text;
      }
    }
    return found.results.empty() ? "PASS" : std::string(nameOf(found.results.front().comparison.verdict()));
  }

  /// A whole run of CTest, of these tests with their output. One that prints "Done" passes.
  static std::string ctest(const std::vector<std::pair<std::string, std::string>>& tests,
                           std::string_view status = "***Failed") {
    std::string text = "Test project /build\n";
    std::size_t number = 0;
    std::size_t failed = 0;
    for (const auto& [name, output] : tests) {
      failed += output == "Done" ? 0 : 1;
      text += fmt::format("    Start {0}: {2}\n{0}/{1} Test #{0}: {2} .....{3}    0.10 sec\n{4}\n", ++number,
                          tests.size(), name, output == "Done" ? "   Passed" : status, output);
    }
    return text + fmt::format("\n0% tests passed, {} tests failed out of {}\n", failed, tests.size());
  }
  static std::string openmm(const std::string& values) {
    return "exception: Assertion failure at Test.h:9.  " + values;
  }
  /// A whole run of one GoogleTest case.
  static std::string gtest(const std::string& message) {
    return "[==========] Running 1 test from 1 test suite.\n[ RUN      ] A.b\n/src/a.cpp:7: Failure\n" +
           message +
           "\n[  FAILED  ] A.b (1 ms)\n[==========] 1 test from 1 test suite ran. (1 ms total)\n[  PASSED  ] "
           "0 tests.\n";
  }
  static std::string gromacs(double expected, double found, std::string_view precision,
                             std::string_view tolerance) {
    return fmt::format(
        "   In item: /Value\n    Actual: {}\n Reference: {}\nDifference: {:g} (99 {}-prec. ULPs, rel. "
        "{:.3g})\n Tolerance: {}",
        found, expected, std::abs(found - expected), precision, std::abs(found / expected - 1), tolerance);
  }
  static std::string check(const std::string& lines) {
    return "comparing energy file a.edr and b.edr\n\n" + lines + "\nFiles read successfully\n";
  }

  Scratch folder_;
};

TEST_F(SuiteLogs, EachSampleHasItsCounts) {
  for (const auto& [name, counts] : std::vector<std::pair<std::string, std::string>>{
           {"ctest.log", "1 failed, 1 errors, 1 unsure, 1 skipped, 1 drift, 1 passed"},
           {"LastTest.log", "1 failed, 0 errors, 1 unsure, 0 skipped, 0 drift, 1 passed"},
           {"gtest.log", "1 failed, 0 errors, 0 unsure, 1 skipped, 1 drift, 2 passed"},
           {"gmxtest.log", "0 failed, 1 errors, 1 unsure, 0 skipped, 0 drift, 8 passed"},
           {"checkpot.out", "0 failed, 0 errors, 0 unsure, 0 skipped, 1 drift, 0 passed"},
           {"checkforce.out", "0 failed, 0 errors, 0 unsure, 0 skipped, 1 drift, 0 passed"},
           {"installation.log", "1 failed, 1 errors, 0 unsure, 0 skipped, 0 drift, 2 passed"}}) {
    EXPECT_THAT(printed(sample(name)), HasSubstr(counts)) << name;
  }
}

TEST_F(SuiteLogs, SavingAndPastingChangeNothing) {
  const auto prefixed = [](const std::string& text, const std::string& prefix) {
    return prefix + boost::replace_all_copy(text, "\n", "\n" + prefix);
  };
  for (const char* const name : {"ctest.log", "LastTest.log", "gtest.log", "gmxtest.log", "checkpot.out",
                                 "checkforce.out", "installation.log"}) {
    const std::string text = sample(name);
    const std::string clean = printed(text);
    std::string utf16 = "\xFF\xFE";
    for (const char c : boost::replace_all_copy(text, "\n", "\r\n")) {
      utf16.append({c, '\0'});
    }
    int form = 0;
    for (const std::string& pasted :
         {utf16, boost::replace_all_copy(text, "\n", "\r\n"),
          "Dear all,\n" + prefixed(text, "> > ") + "\nIs that bad?",
          "I get this:\n```text\n" + text + "```\nIt does not run out of memory.\n",
          prefixed(text, "2024-03-01T10:11:12.1234567Z "),
          prefixed(text, "build\tRun tests\t2024-03-01T10:11:12.1234567Z "), prefixed(text, "[10:11:12] "),
          prefixed(text, "#20 894.5 "), prefixed(text, "[  123s] "), prefixed(text, "\x1B[0;31m\x1B[m"),
          prefixed(text, "^[[0;32m"), prefixed(text, "    "),
          boost::replace_all_copy(text, "  ", " \xC2\xA0")}) {
      EXPECT_EQ(printed(pasted), clean) << name << " in form " << form;
      ++form;
    }
  }
  EXPECT_EQ(printed(replaced(replaced(sample("ctest.log"), ", found [12.5, 3", ",\nfound [12.5, 3"),
                             "Mixed ....*", "Mixed\n....*")),
            printed(sample("ctest.log")));
}

TEST_F(SuiteLogs, VerboseOutputOfTestsThatRunAtOnceIsKeptApart) {
  const std::string text = printed(
      "    Start 1: A\n    Start 2: B\n1: [ RUN      ] S.t\n2: [ RUN      ] S.t\n2: a.cpp:1: Failure\n1: "
      "a.cpp:2: Failure\n"
      "2: Expected: (err) <= (epsilon)\n1: Expected: (err) <= (epsilon)\n1:   Actual: 0.5 vs 1e-13\n2:   "
      "Actual: 2e-13 vs 1e-13\n"
      "1: [  FAILED  ] S.t (1 ms)\n2: [  FAILED  ] S.t (1 ms)\n1/2 Test #2: B ...***Failed  1 sec\n2/2 Test "
      "#1: A ...***Failed  1 sec\n");
  EXPECT_THAT(text, AllOf(HasSubstr("reference (1)\n  A: S.t\n      at a.cpp:2"),
                          HasSubstr("1 failed, 0 errors, 0 unsure, 0 skipped, 1 drift")));
}

TEST_F(SuiteLogs, NoCutOfALogWithAFailurePasses) {
  for (const std::string& text : {ctest({{"A", "Done"},
                                         {"B", openmm("Expected 100.001, found 100.002")},
                                         {"C", openmm("Expected 100.5, found 100.50001e5")}}),
                                  sample("gtest.log"), sample("LastTest.log"), sample("installation.log"),
                                  check("Bond  step   0:  100.001,  step   0:  100.002\nAngle  step   0:  "
                                        "100.001,  step   0:  100.002e3\n")}) {
    for (std::size_t size = 1; size < text.size(); size += 7) {
      try {
        EXPECT_NE(exitStatus(judge(text.substr(0, size))), 0) << text.substr(0, size);
      } catch (const InputError& error) {
        EXPECT_THAT(error.what(), HasSubstr("holds no dif"));
      }
    }
  }
}

TEST_F(SuiteLogs, AComparisonIsHeldToItsToleranceAndPrecision) {
  const auto lammps = [](const char* numbers) {
    return fmt::format("Expected: (err) <= (5 * epsilon)\n  Actual: {}", numbers);
  };
  const auto near = [](const char* a, const char* b, const char* limit) {
    return fmt::format(
        "The difference between a and b is 1, which exceeds t, where\na evaluates to {},\nb evaluates to {}, "
        "and\nt evaluates to {}.",
        a, b, limit);
  };
  const auto equal = [](const char* a, const char* b) {
    return fmt::format("Expected equality of these values:\n  a\n    Which is: {}\n  b\n    Which is: {}", a,
                       b);
  };
  for (const auto& [message, expected] : std::vector<std::pair<std::string, std::string>>{
           {gromacs(100, 100.0005, "single", "4 ULPs"), "DRIFT"},
           {gromacs(100, 100.0005, "double", "4 ULPs"), "FAIL"},
           {gromacs(100, 100.000001, "double", "4 ULPs"), "UNSURE"},
           {gromacs(100, 100.0005, "double", "rel. 1e-06"), "UNSURE"},
           {gromacs(100, 100.005, "single", "rel. 2e-05"), "DRIFT"},
           {gromacs(100, 100.005, "single", "4 ULPs"), "UNSURE"},
           {gromacs(100, 100.5, "single", "4 ULPs"), "FAIL"},
           {gromacs(100, 100.5, "single", "rel. 0.004"), "UNSURE"},
           {gromacs(1e-7, -9e-7, "single", "abs. 4.76837e-07, 4 ULPs"), "DRIFT"},
           {gromacs(1e-7, -9e-7, "single", "4 ULPs"), "UNSURE"},
           {gromacs(0, 2, "single", "abs. 1e-05"), "FAIL"},
           {gromacs(1, std::nan(""), "single", "4 ULPs"), "FAIL"},
           {gromacs(100, 100.5, "single", "4 ULPs") + "\nGoogle Test trace:\nframe Time 0.100000 Step 50",
            "UNSURE"},
           {"Value of: f\nActual: { 1 }, where the pair don't match,   Actual value: 2\nExpected value: 1\n"
            "Difference: 1 (8388608 single-prec. ULPs, rel. 1)\nTolerance: abs. 1e-06",
            "FAIL"},
           {"Failing SIMD comparison\nRequested ulp tolerance: 2\nRef. values: { 1.5, 2.5 }\nSIMD values: { "
            "1.5, 0 }",
            "FAIL"},
           {"In item: /Row\nActual: '0.413'\nReference: '0.412'", "DRIFT"},
           {"In item: /Row\nActual: '0.513'\nReference: '0.412'", "FAIL"},
           {lammps("3.8e-12 vs 3e-12"), "DRIFT"},
           {lammps("2e-08 vs 1e-13"), "UNSURE"},
           {lammps("0.0001 vs 1e-13"), "FAIL"},
           {lammps("3e-05 vs 2.5e-05"), "DRIFT"},
           {lammps("-nan vs 1e-13"), "FAIL"},
           {near("1.0000000000003", "1", "1e-13"), "DRIFT"},
           {near("1.25", "1", "1e-13"), "FAIL"},
           {near("3.1e-15", "0", "1e-15"), "DRIFT"},
           {equal("0.30000000000000032", "0.29999999999999999"), "DRIFT"},
           {equal("3", "4"), "FAIL"},
           {equal("1.5000014", "1.5"), "DRIFT"},
           {equal("1000.0078125", "1000"), "FAIL"},
           {equal("1.00001", "1"), "UNSURE"},
           {equal("{ 1, 2 }", "{ 1, 2.5 }"), "FAIL"},
           {"Expected: (std::fabs(a-2)) < (1e-9), actual: 0.5 vs 1e-09", "FAIL"},
           {"Value of: a\nExpected: is approximately 2 (absolute error <= 1e-13)\n  Actual: 2 (of type "
            "double), which is 4e-06 from 2",
            "FAIL"},
           {equal("30000", "30001"), "UNSURE"},
           {equal("\"real\"", "\"metal\""), "FAIL"},
           {"Value of: ok\n  Actual: false\nExpected: true", "UNSURE"},
           {gromacs(100, 100.0005, "single", "4 ULPs") + "\n/src/a.cpp:9: Failure\nFailed", "UNSURE"},
           {"C++ exception with description \"no file\" thrown in the test body.", "ERROR"}}) {
    EXPECT_EQ(verdict(gtest(message)), expected) << message;
  }
}

TEST_F(SuiteLogs, OpenmmIsJudgedByItsTestsNames) {
  for (const auto& [name, values, expected] : std::vector<std::array<std::string, 3>>{
           {"TestCudaEwaldSingle", "Expected 500.123, found 500.135", "DRIFT"},
           {"TestCudaEwaldDouble", "Expected 500.123, found 500.135", "FAIL"},
           {"TestReferenceEwald", "Expected 500.123, found 500.123", "UNSURE"},
           {"TestCudaEwaldMixed", "Expected 500.123, found 500.35", "UNSURE"},
           {"TestCudaEwaldMixed", "Expected 500.123, found 510.1", "FAIL"},
           {"TestCudaVerletIntegratorMixed", "Expected 500.123, found 510.1", "UNSURE"},
           {"TestCudaEwaldSingle", " Expected [0, 900.1, 0], found [0.02, 900.1, 0]", "DRIFT"},
           {"TestCudaEwaldSingle", " Expected [1, 2, 3], found [1, -1.#IND, 3]", "FAIL"},
           {"TestCudaEwaldSingle", "Expected 23558, found 23557", "UNSURE"},
           {"TestCudaEwaldSingle", "", "UNSURE"},
           {"TestCudaLangevinIntegratorSingle",
            "Expected 300, found 0 (This test is stochastic and may occasionally fail)", "FAIL"}}) {
    EXPECT_EQ(verdict(ctest({{name, openmm(values)}})), expected) << name << values;
  }
  EXPECT_THAT(printed(sample("ctest.log")), HasSubstr("later checks did not run"));
}

TEST_F(SuiteLogs, TheCommandThatAnUnsureEndsWithSettlesIt) {
  const std::string small = openmm("Expected 500.123, found 500.35");
  const std::string single = ctest({{"TestCudaEwaldSingle", small}});
  EXPECT_THAT(printed(single), HasSubstr("`ctest -R '^TestCudaEwaldDouble$' --output-on-failure`"));
  EXPECT_EQ(verdict(single + ctest({{"TestCudaEwaldDouble", "Done"}})), "DRIFT");
  EXPECT_THAT(printed(single + ctest({{"TestCudaEwaldDouble", small}})), HasSubstr("2 failed"));

  const auto missed = [](int found) {
    return ctest({{"T", openmm(fmt::format(
                            "Expected 300.5, found {}.5 (This test is stochastic and may occasionally fail)",
                            found))}});
  };
  EXPECT_EQ(verdict(missed(320) + missed(320) + missed(320) + missed(320)), "UNSURE");
  EXPECT_EQ(verdict(missed(320) + ctest({{"T", "Done"}})), "DRIFT");
  EXPECT_EQ(verdict(missed(320) + missed(321) + missed(319) + missed(322)), "FAIL");

  const std::string silent = ctest({{"A", ""}});
  EXPECT_EQ(verdict(silent), "UNSURE");
  EXPECT_EQ(verdict(silent + ctest({{"A", "Done"}})), "UNSURE");
  EXPECT_EQ(verdict(silent + ctest({{"A", gtest(gromacs(100, 100.0005, "single", "4 ULPs"))}})), "DRIFT");
  EXPECT_EQ(verdict(ctest({{"A", openmm("Expected 1.5, found 9.5")}}) + ctest({{"A", "Done"}})), "FAIL");
  EXPECT_THAT(printed(ctest({{"a'$(b)", gtest("Failed")}})), HasSubstr(R"(ctest -R '^a'\''\$\(b\)$')"));
}

TEST_F(SuiteLogs, WhatALogLeavesOutIsNoPass) {
  const std::string slight = gtest(gromacs(100, 100.0005, "single", "4 ULPs"));
  EXPECT_EQ(verdict(ctest({{"A", "Done"}, {"B", "Done"}})), "PASS");
  EXPECT_EQ(verdict(replaced(ctest({{"A", slight}}), "1 tests failed out of 1", "2 tests failed out of 9")),
            "UNSURE");
  EXPECT_EQ(verdict(replaced(ctest({{"A", slight}}), "1/1 Test", "1/9 Test")), "UNSURE");
  EXPECT_EQ(verdict("3/9 Test #3: A ...***Failed 1 sec\n" + slight), "UNSURE");
  EXPECT_EQ(verdict(replaced(slight, "1 test from 1 test suite ran", "2 tests from 1 test suite ran")),
            "UNSURE");
  EXPECT_EQ(verdict(ctest({{"A", slight}}, "***Exception: SegFault")), "ERROR");
  EXPECT_EQ(verdict(slight + "Segmentation fault (core dumped)\n"), "ERROR");
  EXPECT_EQ(verdict(ctest({{"A", ""}}, "***Not Run")), "ERROR");
  EXPECT_EQ(verdict(ctest({{"A", "[ RUN      ] A.b\n[       OK ] A.b (1 ms)"}})), "UNSURE");
  EXPECT_EQ(verdict(ctest({{"A", "Done"}}) + "make: *** [all] Error 2\n"), "ERROR");
  EXPECT_EQ(verdict("Test project /build\nNo tests were found!!!\n"), "ERROR");
  EXPECT_EQ(verdict("This means you are not really testing water\nAll 7 complex tests PASSED\n"), "UNSURE");
  EXPECT_EQ(verdict("No mdrun output files.\nFAILED. Check files in water\n"), "ERROR");
  EXPECT_EQ(verdict("2 out of 7 complex tests FAILED\n"), "UNSURE");
  EXPECT_EQ(verdict("There are 1 Platforms available:\n1 Reference - Successfully computed forces\n"),
            "UNSURE");
}

TEST_F(SuiteLogs, ACrashHasItsCauseAndNextStep) {
  for (const auto& [message, advice] : std::vector<std::pair<std::string, std::string>>{
           {"exception: Error loading CUDA module: CUDA_ERROR_UNSUPPORTED_PTX_VERSION (222)",
            "toolkit is newer than the driver"},
           {"Fatal error:\ncudaStreamSynchronize failed: an illegal memory access was encountered\nAborted",
            "compute-sanitizer"},
           {"Fatal error:\nThere is no domain decomposition for 7 ranks\n\nMPI_ABORT was invoked",
            "decomposition for 7 ranks'"},
           {"./a: error while loading shared libraries: libcufft.so.11", "ldd"},
           {"Illegal instruction (core dumped)", "built for another processor"}}) {
    EXPECT_THAT(printed(ctest({{"A", message}})),
                AllOf(HasSubstr(advice), HasSubstr("0 failed, 1 errors, 0 unsure")));
    EXPECT_THAT(printed(message), HasSubstr(advice));
  }
  EXPECT_THAT(printed(ctest({{"A", ""}}, "Subprocess killed***Exception:")),
              HasSubstr("lack of host memory"));
  EXPECT_EQ(verdict(ctest({{"A", "exception: Particle coordinate is NaN."}})), "FAIL");
  EXPECT_THAT(printed("cd a && ./Run.a SPFP\ncudaGetDeviceCount failed no CUDA-capable device is detected\n  "
                      "./Run.a:  Program error\n"),
              AllOf(HasSubstr("asked the scheduler for a GPU"), HasSubstr("`cd a && ./Run.a SPFP`"),
                    HasSubstr("1 errors")));
}

TEST_F(SuiteLogs, ManyFailuresWithOneCauseAreToldOnce) {
  std::vector<std::pair<std::string, std::string>> tests;
  for (int i = 0; i < 200; ++i) {
    tests.emplace_back(fmt::format("TestCudaForce{}", i),
                       "exception: Error initializing CUDA: CUDA_ERROR_NO_DEVICE (100)");
    tests.emplace_back(fmt::format("TestOpenCLForce{}", i), "Done");
  }
  const std::string text = printed(ctest(tests));
  EXPECT_THAT(text, AllOf(HasSubstr("ERROR  no card was found (200)\n  Each has 'Cuda' in its name"),
                          HasSubstr("and 190 more")));
  EXPECT_LT(std::ranges::count(text, '\n'), 20);
}

TEST_F(SuiteLogs, GmxCheckIsHeldToRoundingAndChaos) {
  const std::string start = "Coulomb (SR)  step   0:  -16665.3,  step   0:  ";
  for (const auto& [text, expected] : std::vector<std::pair<std::string, std::string>>{
           {check(""), "PASS"},
           {check(start + "-16665.4\n"), "DRIFT"},
           {check(start + "-16685.4\n"), "FAIL"},
           {check(start + "-nan\n"), "FAIL"},
           {check("Coulomb (SR)  st\rReading energy frame      1 time    0.002         ep   0:  -16665.3,  "
                  "step   0:  -16685.4\n"),
            "FAIL"},
           {check("Vir-XX  step   0:  342.175,  step   0:  345.172\n"), "DRIFT"},
           {check("Pressure  step   0:  342.175,  step   0:  945.172\n"), "FAIL"},
           {check("step 0: block[1][ 2] (-3.850891e+01 - -3.934799e+01)\n"), "FAIL"},
           {check("Potential  step 9000:  -16665.3,  step 9000:  -16605.4\n"), "UNSURE"},
           {check("Potential  step   5:  -16665.3,  step   5:  -16605.4\nPotential  step  10:  -16665.3,  "
                  "step  10:  -16705.4\n"),
            "UNSURE"},
           {check("Potential  step  11:  -16665.3,  step  11:  -16605.4\nPotential  step  12:  -16665.3,  "
                  "step  12:  -16705.4\n"),
            "FAIL"},
           {check("Potential  step   5:  -16665.3,  step  10:  -16665.4\n"), "UNSURE"},
           {"\nv[ 7] (3.0e+00 0.0e+00 0.0e+00) - (3.002e+00 0.0e+00 0.0e+00)\n\nBoth files read correctly\n",
            "UNSURE"},
           {check("Fourier Dih.  step   0:  1000.1,  step   0:  1004.1\n"), "FAIL"},
           {check("enm[3] (Disper. corr. - -)\n"), "UNSURE"},
           {"comparing energy file a.edr and b.edr\n\nEnd of file on b.edr but not on a.edr\n", "ERROR"},
           {"\nf[    7] ( 5.0e+02  1.0e+02  0.0e+00) - ( 5.1e+02  1.0e+02  0.0e+00)\n\nBoth files read "
            "correctly\n",
            "FAIL"},
           {"\n\nf[    7] ( 5.0e+02  1.0e+02  0.0e+00) - ( 5.1e+02  1.0e+02  0.0e+00)\n\nBoth files read "
            "correctly\n",
            "UNSURE"}}) {
    EXPECT_EQ(verdict(text), expected) << text;
  }
}

TEST_F(SuiteLogs, GmxtestIsJudgedByTheFilesThatItNames) {
  EXPECT_THAT(printed(sample("gmxtest.log")), HasSubstr("`pmecheck triage complex/water/checkpot.out`"));
  folder_.write("complex/water/checkpot.out", sample("checkpot.out"));
  folder_.write("complex/salt/mdrun.out",
                "Fatal error:\nno kernel image is available for execution on the device\n");
  EXPECT_THAT(printed(sample("gmxtest.log")),
              AllOf(HasSubstr("no code for the card"), HasSubstr("1 errors, 0 unsure, 0 skipped, 1 drift")));
  EXPECT_THAT(shell(folder_, "pmecheck triage .").output,
              HasSubstr("1 errors, 0 unsure, 0 skipped, 1 drift"));
  folder_.write("complex/water/checkpot.out", check(""));
  EXPECT_THAT(printed(sample("gmxtest.log")), HasSubstr("1 unsure"));
  folder_.write("complex/water/checkpot.out", sample("checkpot.out"));
  folder_.write("other/log", "FAILED. Check checkpot.out (1 errors) file(s) in ../complex/water for water\n");
  EXPECT_EQ(shell(folder_, "pmecheck triage other/log").status, 4);
}

TEST_F(SuiteLogs, GmxtestCountsNeitherOtherWarningsAsACrashNorAnUntestedRunAsAPass) {
  EXPECT_THAT(
      printed("Testing a . . . gmx grompp\nDifferent warnings in /t/a/reference_s.warn and grompp.warn\n"
              "FAILED. Check grompp.err, grompp.out file(s) in a for a\n"
              "Testing b . . . gmx grompp\nThis means you are not really testing b\nPASSED\n"
              "Testing c . . . gmx grompp\nPASSED\n1 out of 3 complex tests FAILED\n"),
      AllOf(HasSubstr("`diff complex/a/reference_s.warn complex/a/grompp.warn`"),
            HasSubstr("0 errors, 2 unsure, 0 skipped, 0 drift, 1 passed")));
  EXPECT_EQ(verdict("All 3 rotation tests PASSED\nFAILED: Can not read a.xvg at ./gmxtest.pl line 1199.\n"),
            "ERROR");
  folder_.write(
      "complex/a/checkforce.out",
      "v[    1] ( 1.0e-04  0.0e+00  0.0e+00) - ( 8.0e-01  0.0e+00  0.0e+00)\n\nBoth files read correctly\n");
  EXPECT_THAT(shell(folder_, "pmecheck triage complex/a/checkforce.out").output,
              HasSubstr("`pmecheck diff complex/a/reference_s.edr complex/a/ener.edr`"));
}

TEST_F(SuiteLogs, ThePlatformThatAgreesWithNoOtherIsBlamed) {
  const auto medians = [](const char* cpu, const char* cuda, const char* both) {
    return fmt::format(
        "Median difference in forces between platforms:\nReference vs. CPU: {}\nReference vs. CUDA: {}\nCPU "
        "vs. CUDA: {}\n",
        cpu, cuda, both);
  };
  EXPECT_EQ(verdict(medians("6e-06", "2e-05", "1e-06")), "PASS");
  EXPECT_EQ(verdict(medians("6e-06", "0.00015", "0.00015")), "UNSURE");
  EXPECT_THAT(printed(medians("0.2", "6e-06", "0.2")), HasSubstr("(1)\n  CPU platform"));
  EXPECT_THAT(printed(medians("0.2", "0.2", "1e-06")), HasSubstr("(1)\n  Reference platform"));
  EXPECT_THAT(printed(medians("6e-06", "nan", "nan")),
              HasSubstr("FAIL  NaN or infinity (1)\n  CUDA platform"));
}

TEST_F(SuiteLogs, AnEchoOfSettingsIsNoResult) {
  const auto dif = [](const char* saved, const char* fresh) {
    return fmt::format("54c54\n< {}\n---\n> {}\n", saved, fresh);
  };
  EXPECT_EQ(verdict(dif("ntxo    =       1, ntpr    =       2", "ntxo    =       2, ntpr    =       2")),
            "DRIFT");
  EXPECT_EQ(verdict(dif("&cntrl ntwx=0, cut=8.", "&cntrl ntwx=5, cut=8.0, ioutfm=1,")), "DRIFT");
  EXPECT_THAT(printed(dif("dielc = 1.00000, cut = 8.00000", "dielc = 1.00000, cut = 9.00000")),
              HasSubstr("UNSURE  a setting changed"));
  EXPECT_EQ(verdict(dif("Amber 22 PMEMD   2022", "Amber 24 PMEMD   2024")), "DRIFT");
  EXPECT_THAT(printed(dif("ntxo = 1, ntpr = 1", "ntxo = 1, ntpr = 2") +
                      "90,91d89\n< NSTEP = 1 TIME(PS) = 0.002\n< Etot = -5.0000\n"),
              HasSubstr("0 errors, 1 unsure"));
  EXPECT_EQ(verdict(dif("ntpr=2,", "ntpr=2, ntt=3,")), "UNSURE");
  EXPECT_EQ(verdict(dif("NFFT1 = 64  NFFT2 = 64", "NFFT1 = 60  NFFT2 = 64")), "UNSURE");
  EXPECT_EQ(verdict(dif("ntxo = 1, ntpr = 2", "ntxo = 2, ntpr = 2") + dif("rmsd = 1.234", "rmsd = NaN")),
            "FAIL");
  EXPECT_THAT(verdict(dif("offset = 1.234", "offset = 7.234")), Not(testing::AnyOf("PASS", "DRIFT")));
}

TEST_F(SuiteLogs, AMailAboutThemKeepsTheVerdicts) {
  folder_.write("a.log", sample("ctest.log"));
  const std::string counts = "1 failed, 1 errors, 1 unsure, 1 skipped, 1 drift, 1 passed";
  EXPECT_THAT(shell(folder_, "pmecheck triage a.log --mail a.eml >/dev/null; pmecheck triage a.eml").output,
              HasSubstr(counts));
  folder_.write("secret/t/a.log", sample("ctest.log"));
  folder_.write("secret/t/out.save", "x 1.0\nsome words\n");
  folder_.write("secret/t/out", "x 1.0\nother words\n");
  EXPECT_THAT(
      shell(folder_, "pmecheck triage secret/t --mail c.eml >/dev/null; pmecheck triage c.eml").output,
      HasSubstr("1 failed, 1 errors"));
  EXPECT_THAT(folder_.read("c.eml"), AllOf(HasSubstr("pmecheck"), Not(HasSubstr("secret"))));
  folder_.write("b.eml", "From: a@example.org\nSubject: failures\n\n" + sample("ctest.log"));
  EXPECT_THAT(shell(folder_, "pmecheck triage b.eml").output, HasSubstr(counts));
}

TEST_F(SuiteLogs, SharedReportsHaveTheirVerdicts) {
  SKIP_WITHOUT_SHARED();
  const TextFile truth = TextFile::read(sharedDir() / "reports/TRUTH.tsv");
  int rows = 0;
  for (std::size_t i = 1; i < truth.lineCount(); ++i) {
    if (const std::vector<std::string_view> words = wordsOf(truth.line(i)); words.at(1) == "triage") {
      const Path file =
          boost::filesystem::directory_iterator(sharedDir() / "reports" / std::string(words[0]))->path();
      EXPECT_THAT(std::string(words.at(2)), HasSubstr(verdict(readFile(file)))) << file;
      ++rows;
    }
  }
  EXPECT_GE(rows, 10);
}

}  // namespace
}  // namespace pmecheck::test
