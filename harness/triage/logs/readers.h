#pragma once

#include "triage/logs/pasted_text.h"
#include "triage/logs/test_run.h"

// One function for each program that prints. Each takes what it knows from the lines, and leaves the rest.

namespace pmecheck::triage {

/// What one test of CTest's printed, or what stands outside any.
struct TestOutput {
  std::string logName;
  Lines lines;
  /// How the program ended, if CTest says that it did so before its time.
  std::optional<Finding> ending;
  /// A line of CTest's follows, so nobody has cut the end off.
  bool isWhole = false;
};

/// Any of the logs below, alone or as CTest runs them, and whatever text stands around them.
SuiteLog readSuiteLog(const std::string& name, Lines lines);

/// All of those below.
SuiteLog readTestOutput(const TestOutput& output);

SuiteLog readGtest(const TestOutput& output);
SuiteLog readOpenmmAssertions(const TestOutput& output);
SuiteLog readOpenmmInstallation(const TestOutput& output);
SuiteLog readGmxtest(const TestOutput& output);
SuiteLog readGmxCheck(const TestOutput& output);

/// The lines less the output of GoogleTest's cases that passed, which may provoke errors on purpose.
std::vector<std::string_view> withoutPassedCases(Lines lines);

/// The message under one "file:line: Failure" of GoogleTest's. At least one.
std::vector<Mismatch> readGtestAssertion(Lines lines);

/// A number as C or C++ prints it on any system, less punctuation behind it.
std::optional<diff::Number> printedNumber(std::string_view text);
/// What one in the last digit is worth in a number printed with %g, which drops trailing zeros.
double sixthDigitOf(double value);
/// Of a group of digits; a huge one counts as 0.
std::size_t countIn(std::string_view digits);

}  // namespace pmecheck::triage
