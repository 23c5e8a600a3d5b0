#include "triage/logs/loose_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "triage/judge/commands.h"
#include "triage/judge/crash.h"

namespace pmecheck::triage {
namespace {

/// A crash outside any test, or a complaint that no failure in the log accounts for.
void addLooseTrouble(const TestOutput& text, bool hasComplaint, SuiteLog& log) {
  const auto settle = [&](Finding finding) {
    log.runs.push_back(TestRun::settled(text.logName, std::move(finding)));
  };
  const auto has = [&](const auto& matches) { return std::ranges::any_of(log.runs, matches); };
  const auto isSettledAs = [](const TestRun& run, Verdict verdict) {
    return !run.comparison.findings.empty() && run.comparison.verdict() == verdict;
  };
  std::optional<Finding> crash = findCrash(withoutPassedCases(text.lines), Voice::anyone);
  if (crash && !has([&](const TestRun& run) { return isSettledAs(run, crash->verdict); })) {
    crash->remedy = kRerunAll;
    settle(*crash);
  }
  if (has([&](const TestRun& run) {
        return run.status != TestRun::Status::passed && !isSettledAs(run, Verdict::skip);
      })) {
    return;
  }
  const auto make = std::ranges::find_if(text.lines, [](std::string_view line) {
    return (contains(line.substr(0, 6), "make") && contains(line, ": *** ")) ||
           line.starts_with("ninja: build stopped");
  });
  if (make != text.lines.end()) {
    settle({Verdict::error, "make reports an error", fmt::format("the log says '{}'", make->substr(0, 160)),
            std::string(kRerunAll)});
  } else if (hasComplaint) {
    settle(
        {Verdict::unsure, std::string(kUnshownFailures), "CTest reports errors", std::string(kRerunFailed)});
  }
}

}  // namespace

void addLooseText(const TestOutput& text, bool hasComplaint, SuiteLog& log) {
  SuiteLog loose = readTestOutput(text);
  // People post the list of failures and, apart from it, the output of one.
  std::set<std::string> unexplained;
  for (const TestRun& run : log.runs) {
    if (run.status == TestRun::Status::listed) {
      unexplained.insert(run.ctestName);
    }
  }
  for (TestRun& run : loose.runs) {
    if (unexplained.size() == 1 && run.ctestName.empty() &&
        (run.isGtest || !run.mismatches.empty() || !run.evidence.empty())) {
      run.ctestName = *unexplained.begin();
      run.name = run.name == text.logName ? "" : run.name;
    }
  }
  log.append(std::move(loose));
  if (!log.isEmpty()) {
    addLooseTrouble(text, hasComplaint, log);
  }
}

}  // namespace pmecheck::triage
