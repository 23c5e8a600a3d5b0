#include <algorithm>
#include <cmath>

#include "triage/judge/commands.h"
#include "triage/judge/crash.h"
#include "triage/logs/readers.h"

// Each of OpenMM's test programs prints "Done", or one exception, and ends.

namespace pmecheck::triage {
namespace {

constexpr std::string_view kAssertion = "Assertion failure at ";

/// "1.5" or "[1.5, 0, -2]"
std::vector<diff::Number> componentsOf(std::string_view text) {
  std::vector<diff::Number> components;
  for (const std::string_view word :
       wordsOf(text.starts_with('[') ? text.substr(1, text.size() - 2) : text)) {
    const std::optional<diff::Number> number = printedNumber(word);
    if (!number) {
      return {};
    }
    components.push_back(*number);
  }
  return components;
}

/// OpenMM measures a difference by the length of what it expects, and by 1 if that is less.
void takeValues(std::string_view expectedText, std::string_view foundText, Mismatch& mismatch) {
  const std::vector<diff::Number> expected = componentsOf(expectedText);
  const std::vector<diff::Number> found = componentsOf(foundText);
  if (expected.empty() || expected.size() != found.size()) {
    return;
  }
  mismatch.form = Mismatch::Form::real;
  mismatch.item = "";
  mismatch.difference = -1;
  for (std::size_t i = 0; i < expected.size() && !std::isnan(mismatch.difference); ++i) {
    mismatch.magnitude = std::hypot(mismatch.magnitude, expected[i].value);
    if (const double difference = std::abs(found[i].value - expected[i].value);
        !(difference <= mismatch.difference)) {
      mismatch.expected = expected[i].value;
      mismatch.found = found[i].value;
      mismatch.difference = difference;
      mismatch.item = expected.size() == 3 ? std::string(1, static_cast<char>('x' + i)) : "";
    }
    mismatch.resolution = std::max(mismatch.resolution, sixthDigitOf(expected[i].value));
  }
  mismatch.magnitude = std::max(mismatch.magnitude, 1.0);
  // A real has six digits unless the last are zeros, which those of two in a row seldom are.
  const auto isCount = [](const diff::Number& n) {
    return n.form == diff::Number::Form::integer && std::abs(n.value) < 1e5;
  };
  if (expected.size() == 1 && isCount(expected[0]) && isCount(found[0]) && mismatch.difference > 0 &&
      mismatch.difference < 0.01 * mismatch.magnitude) {
    mismatch.form = Mismatch::Form::integer;
  }
}

/// From the words "Assertion failure at" up to any next.
Mismatch readOpenmmAssertion(std::string_view text) {
  static const Pattern kPlace(R"(^(?:\S*[/\\])?(\S+:\d+))");
  static const Pattern kValues(R"(^\S+ +Expected +(\[[^\]]*\]|\S+), +found +(\[[^\]]*\]|\S+))");
  text = text.substr(kAssertion.size());
  text = text.substr(0, text.find(kAssertion));
  const auto place = kPlace.find(text);
  Mismatch mismatch{.source = std::string(place ? (*place)[1] : ""),
                    .isStochastic = contains(text, "test is stochastic"),
                    .isOpenmm = true};
  if (const auto values = kValues.find(text)) {
    takeValues((*values)[1], (*values)[2], mismatch);
  }
  return mismatch;
}

/// CTest's name for what "./TestCudaEwald mixed" runs.
std::string ctestNameOf(const Pattern::Groups& command) {
  static const Pattern kHasPrecisions("^Test(?:Cuda|OpenCL|Hip)");
  std::string precision(command[2].empty() && kHasPrecisions.find(command[1]) ? "single" : command[2]);
  if (!precision.empty()) {
    precision.front() = static_cast<char>(precision.front() - 'a' + 'A');
  }
  return std::string(command[1]) + precision;
}

}  // namespace

SuiteLog readOpenmmAssertions(const TestOutput& output) {
  static const Pattern kCommand(R"(\./(Test[A-Z]\w+)(?: +(single|mixed|double))?(?: +\d+)*$)");
  SuiteLog log;
  std::string program;
  for (std::size_t i = 0; i < output.lines.size(); ++i) {
    const std::string_view line = output.lines[i];
    if (const auto command = contains(line, "./Test") ? kCommand.find(line) : std::nullopt) {
      program = ctestNameOf(*command);
    } else if (line == "Done" && !program.empty()) {
      log.runs.push_back({.status = TestRun::Status::passed, .ctestName = std::exchange(program, "")});
    } else if (contains(line, "CPU is not supported.")) {
      log.runs.push_back(TestRun::settled(
          output.logName, {Verdict::skip, std::string(kSkipped), std::string(line.substr(0, 160))}));
    } else if (contains(line, kAssertion.substr(0, kAssertion.size() - 1))) {
      const std::string text = unwrapped(output.lines, i, 3) + " ";
      for (std::size_t at = text.find(kAssertion); at < line.size(); at = text.find(kAssertion, at + 1)) {
        Mismatch mismatch = readOpenmmAssertion(std::string_view(text).substr(at));
        // Other programs use these words too, but not of a file named like a test.
        if (line.starts_with("exception:") || mismatch.source.starts_with("Test")) {
          const std::string name = program.empty() && !output.logName.empty() ? mismatch.source : "";
          log.runs.push_back(
              {.ctestName = std::exchange(program, ""), .name = name, .mismatches = {std::move(mismatch)}});
        }
      }
    } else if (auto crash =
                   program.empty() ? std::nullopt : findCrash(output.lines.subspan(i, 1), Voice::anyone)) {
      crash->remedy = kRerunFailed;
      log.runs.push_back({.ctestName = std::exchange(program, ""), .comparison = {.findings = {*crash}}});
    }
  }
  return log;
}

}  // namespace pmecheck::triage
