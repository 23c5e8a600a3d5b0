#include "triage/judge/outcomes.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <unordered_map>
#include <unordered_set>

#include "triage/judge/commands.h"
#include "triage/judge/common_words.h"
#include "triage/judge/mismatch.h"

namespace pmecheck::triage {
namespace {

/// A sound stochastic test misses a few runs in a hundred, and so many in a row next to never.
constexpr std::size_t kMissesInARow = 4;

/// All runs of one test.
struct TestHistory {
  TestRun all;
  std::size_t passes = 0;
  bool isListed = false;
  bool isShown = false;
};

std::string titleOf(const TestRun& run) {
  if (run.name.empty() || run.name == run.ctestName) {
    return run.ctestName;
  }
  return run.ctestName.empty() ? run.name : fmt::format("{}: {}", run.ctestName, run.name);
}

class OutcomeJudge {
 public:
  explicit OutcomeJudge(std::vector<TestRun> runs) {
    for (TestRun& run : runs) {
      const auto [known, isNew] = byTitle_.try_emplace(titleOf(run), tests_.size());
      TestHistory& test =
          isNew ? tests_.emplace_back(TestHistory{{.ctestName = run.ctestName, .name = run.name}})
                : tests_[known->second];
      add(std::move(run), test);
    }
  }

  void addTo(Triage& triage) const {
    for (const TestHistory& test : tests_) {
      const std::string title = titleOf(test.all);
      if (test.isShown || (test.isListed && !isExplainedElsewhere(test.all))) {
        const bool hasNumbers = !test.all.mismatches.empty() || !test.all.comparison.kind.empty();
        triage.results.push_back(
            {title, hasNumbers ? std::string(kByNumbers) : "the log", false, judge(test)});
      } else if (!test.isListed) {
        ++triage.passed;
        for (const std::string_view word : wordsOfName(title)) {
          triage.wordsOfPasses.emplace(word);
        }
      }
    }
  }

 private:
  void add(TestRun run, TestHistory& test) {
    test.passes += run.status == TestRun::Status::passed ? 1 : 0;
    test.isListed = test.isListed || run.status == TestRun::Status::listed;
    test.all.isGtest = test.all.isGtest || run.isGtest;
    const bool isSkip = run.mismatches.empty() && !run.comparison.findings.empty() &&
                        run.comparison.verdict() == Verdict::skip;
    if (run.status != TestRun::Status::passed && !isSkip && !run.name.empty()) {
      explainedPrograms_.insert(run.ctestName);
    }
    if (run.status != TestRun::Status::shown) {
      return;
    }
    if (run.isGtest && !isSkip && !run.ctestName.empty()) {
      explainedCases_.insert(run.name);
    }
    std::ranges::move(run.mismatches, std::back_inserter(test.all.mismatches));
    if (!std::exchange(test.isShown, true)) {
      test.all.comparison = std::move(run.comparison);
      return;
    }
    for (Finding& finding : run.comparison.findings) {
      test.all.comparison.add(std::move(finding));
    }
  }

  /// CTest lists a program, whose output names a case; or a post lists a case apart from its program.
  [[nodiscard]] bool isExplainedElsewhere(const TestRun& test) const {
    return test.name.empty() ? explainedPrograms_.contains(test.ctestName)
                             : test.ctestName.empty() && explainedCases_.contains(test.name);
  }

  [[nodiscard]] DoubleTwin twinOf(const TestRun& test) const {
    const auto known = byTitle_.find(doubleTwinOf(test.ctestName));
    if (known == byTitle_.end()) {
      return {};
    }
    const TestHistory& twin = tests_[known->second];
    const Comparison comparison = judgeMismatches(twin.all);
    const bool hasFailed = !comparison.findings.empty() && comparison.verdict() == Verdict::fail;
    return {!twin.isListed && !twin.isShown, hasFailed ? twin.all.mismatches.front().source : ""};
  }

  [[nodiscard]] Comparison judge(const TestHistory& test) const {
    const TestRun& all = test.all;
    Comparison comparison = all.mismatches.empty() ? all.comparison : judgeMismatches(all, twinOf(all));
    if (!all.mismatches.empty()) {
      settleChance(test, comparison.findings.front());
      std::ranges::for_each(all.comparison.findings,
                            [&](const Finding& finding) { comparison.add(finding); });
    }
    // One log may skip what another lists as failed.
    if (comparison.findings.empty() ||
        (test.isListed && all.mismatches.empty() && comparison.verdict() == Verdict::skip &&
         !isExplainedElsewhere(all))) {
      comparison.add(
          test.passes > 0
              ? Finding{Verdict::unsure, "a test fails only at times", "the log does not show how",
                        "the output of a run that fails: " + rerunCommand(all, "--repeat until-fail:20")}
              : Finding{Verdict::unsure, "the log does not show why a test failed", "",
                        std::string(kRerunFailed)});
    }
    return comparison;
  }

  static void settleChance(const TestHistory& test, Finding& finding) {
    if (finding.cause != kStochasticMiss ||
        !std::ranges::all_of(test.all.mismatches, &Mismatch::isStochastic)) {
      return;
    }
    // A reply that quotes a run shows the same value again.
    std::set<double> values;
    for (const Mismatch& mismatch : test.all.mismatches) {
      values.insert(mismatch.difference);
    }
    if (test.passes > 0) {
      finding.verdict = Verdict::drift;
      finding.cause = "a stochastic test missed by chance";
      finding.detail += "; it passed in another run";
    } else if (values.size() >= kMissesInARow) {
      finding.verdict = Verdict::fail;
      finding.cause = "a stochastic test misses every time";
    }
  }

  std::vector<TestHistory> tests_;
  std::unordered_map<std::string, std::size_t> byTitle_;
  std::unordered_set<std::string> explainedPrograms_;
  std::unordered_set<std::string> explainedCases_;
};

}  // namespace

void addOutcomes(SuiteLog log, Triage& triage) {
  OutcomeJudge(std::move(log.runs)).addTo(triage);
  triage.passed += log.unnamedPasses;
  triage.notes.insert(log.notes.begin(), log.notes.end());
}

}  // namespace pmecheck::triage
