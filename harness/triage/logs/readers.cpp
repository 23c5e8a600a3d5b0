#include "triage/logs/readers.h"

#include <algorithm>
#include <cmath>

#include "base/fortran.h"

namespace pmecheck::triage {

SuiteLog readTestOutput(const TestOutput& output) {
  const std::vector<std::string_view> lines = withoutPassedCases(output.lines);
  const TestOutput rest{output.logName, lines};
  SuiteLog log = readGmxtest(rest);
  SuiteLog checks = readGmxCheck(rest);
  // Whoever posts one failure of gmxtest.pl, and differences from gmx check, posts the file that it names.
  if (log.runs.size() == 1 && log.runs.front().evidence.size() == 1 &&
      log.runs.front().comparison.verdict() == Verdict::unsure && checks.runs.size() == 1 &&
      checks.runs.front().status == TestRun::Status::shown) {
    checks.runs.front().name = log.runs.front().name;
    log.runs.clear();
  }
  log.append(std::move(checks));
  log.append(readGtest(output));
  log.append(readOpenmmAssertions(rest));
  log.append(readOpenmmInstallation(rest));
  return log;
}

std::optional<diff::Number> printedNumber(std::string_view text) {
  text = trimmed(text);
  text = text.substr(0, text.find_last_not_of(",.;") + 1);
  // Microsoft's "1.#QNAN", "-1.#IND", "1.#INF" and "-nan(ind)".
  if (contains(text, "1.#") || text.starts_with("nan(") || text.starts_with("-nan(")) {
    text = "nan";
  }
  return text.starts_with('*') ? std::nullopt : diff::wholeNumber(text);
}

double sixthDigitOf(double value) {
  return value == 0 || !std::isfinite(value) ? 0
                                             : std::pow(10.0, std::floor(std::log10(std::abs(value))) - 5);
}

std::size_t countIn(std::string_view digits) {
  return static_cast<std::size_t>(std::max(parseInteger(digits).value_or(0), 0));
}

}  // namespace pmecheck::triage
