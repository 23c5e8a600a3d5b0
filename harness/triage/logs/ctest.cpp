#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "triage/judge/commands.h"
#include "triage/judge/crash.h"
#include "triage/logs/loose_text.h"

// Cuts a log into the output of each of CTest's tests, and the text outside any.

namespace pmecheck::triage {
namespace {

struct CtestTest {
  std::string name;
  /// CTest's words, such as "Passed" or "***Timeout". Empty while it runs.
  std::string status;
  std::vector<std::string_view> lines;
  bool isNotStarted = false;  ///< in LastTest.log, which calls that a pass
  bool isWhole = true;        ///< a line of CTest's follows its output
};

/// What one call of ctest has printed so far.
struct CtestCall {
  std::map<std::size_t, CtestTest> running;
  std::map<std::size_t, CtestTest> listed;
  /// The tests that have a result, by their numbers, and those of them that did not pass.
  std::set<std::size_t> ended;
  std::set<std::size_t> failed;
  std::size_t total = 0;  ///< that it set out to run
  std::size_t disabled = 0;
  /// Its closing line leaves out the tests that are disabled, and those after --stop-on-failure.
  std::size_t countedTests = 0;
  std::optional<std::size_t> countedFailures;
  bool hasHeading = false;
  bool isOver = false;
  bool isCut = false;  ///< it stops in the output of a test
};

class CtestReader {
 public:
  CtestReader(std::string name, Lines lines) : name_(std::move(name)), lines_(lines) {}

  SuiteLog read() {
    for (; next_ < lines_.size(); ++next_) {
      take(lines_[next_]);
    }
    endPaste();
    endCall();
    addLooseText({name_, loose_}, hasComplaint_, log_);
    return std::move(log_);
  }

 private:
  void take(std::string_view line) {
    if (isInRecord_) {
      takeRecordLine(line);
    } else if (line == kFence) {
      endPaste();
      loose_.push_back(line);
    } else if (!takeVerboseLine(line) && !takeStart(line) && !takeResult(line) && !takeSummary(line) &&
               !takeRecordHeading(line)) {
      (last_ ? last_->lines : loose_).push_back(line);
    }
  }

  /// ctest -V puts a test's number before each line of its output.
  bool takeVerboseLine(std::string_view line) {
    const std::size_t colon = line.find_first_not_of("0123456789");
    if (colon == 0 || colon > 7 || line[colon] != ':' ||
        (colon + 1 < line.size() && line[colon + 1] != ' ' && line[colon + 1] != '\t')) {
      return false;
    }
    const std::size_t number = countIn(line.substr(0, colon));
    const std::string_view text = trimmed(line.substr(colon + 1));
    if (last_ && !call_.running.contains(number)) {
      last_->lines.push_back(text);
    } else if (!text.starts_with("Test command:")) {
      call_.running[number].lines.push_back(text);
    }
    return true;
  }

  bool takeStart(std::string_view line) {
    static const Pattern kStart(R"(^Start +(\d+): +(.+))");
    if (line.starts_with("Test project ") || line.starts_with("Start testing: ")) {
      endCall();
      call_.hasHeading = true;
      return true;
    }
    const auto start = line.starts_with("Start ") ? kStart.find(line) : std::nullopt;
    if (start) {
      endTest();
      call_.running[countIn((*start)[1])].name = (*start)[2];
    }
    return start.has_value();
  }

  /// "3/5 Test #3: TestCudaEwaldMixed .....***Failed 11.21 sec". A repeat has no "3/5".
  bool takeResult(std::string_view line) {
    static const Pattern kResult(
        R"((?:(?<!\d)\d+/(\d+) +|^)Test +#(\d+): +(\S.*?)(?: *\.{2,} *| \.? *(?=Passed|\*\*\*))(\*\*\*.*|[A-Z].*))");
    if (!contains(line, " #") || !contains(line, "Test ")) {
      return false;
    }
    std::string text(line);
    std::size_t wrapped = 0;
    auto result = kResult.find(text);
    if (!result && next_ + 1 < lines_.size() && !contains(lines_[next_ + 1], " #")) {
      text = unwrapped(lines_, next_, 2);
      result = kResult.find(text);
      wrapped = 1;
    }
    if (!result) {
      return false;
    }
    next_ += wrapped;
    endTest();
    const std::size_t total = countIn((*result)[1]);
    if (total != 0 &&
        (call_.total != 0 ? total != call_.total : call_.countedFailures && total < call_.countedTests)) {
      endCall();
    }
    call_.total = std::max(call_.total, total);
    beginResult(countIn((*result)[2]), (*result)[3]).status = (*result)[4];
    if (last_ && last_->status.starts_with("Pass")) {
      endTest();
    }
    return true;
  }

  CtestTest& beginResult(std::size_t number, std::string_view name) {
    auto node = call_.running.extract(number);
    lastNumber_ = number;
    CtestTest& test = last_.emplace(node ? std::move(node.mapped()) : CtestTest{});
    test.name = name;
    linesBeforeResult_ = test.lines.size();
    return test;
  }

  bool takeSummary(std::string_view line) {
    static const Pattern kCounts(R"(\d% tests passed(?:, (\d+) tests? failed)? out of (\d+))");
    static const Pattern kListed(
        R"(^(\d+) +- +(.+?) +\((Failed|Timeout|SEGFAULT|ILLEGAL|NUMERICAL|INTERRUPT|OTHER_FAULT|BAD_COMMAND|Not Run|Skipped|)"
        R"(Disabled|Failed to start|Bus error|SIG[A-Z]+|(?:Child|Subprocess) \w+|Exit code \w+)(?:\)|$))");
    if (const auto counts = contains(line, "% tests passed") ? kCounts.find(line) : std::nullopt) {
      if (call_.countedFailures) {
        endCall();
      }
      call_.countedFailures = countIn((*counts)[1]);
      call_.countedTests = countIn((*counts)[2]);
    } else if (const auto listed = contains(line, " - ") ? kListed.find(line) : std::nullopt) {
      call_.listed[countIn((*listed)[1])] = {std::string((*listed)[2]), std::string((*listed)[3])};
    } else if (line.starts_with("No tests were found!!!")) {
      settle({Verdict::error, "no test was run", "CTest found none",
              "the same command in the build folder, once the tests are built"});
    } else if (line.starts_with("Errors while running CTest")) {
      hasComplaint_ = true;
      endTest();
      return true;
    } else if (!line.starts_with("The following tests FAILED") && !line.starts_with("End testing: ")) {
      return false;
    }
    endTest();
    call_.isOver = true;
    return true;
  }

  /// Testing/Temporary/LastTest.log has a record for each test, which starts with "2/13 Testing: NAME".
  bool takeRecordHeading(std::string_view line) {
    static const Pattern kHeading(R"(^(\d+)/\d+ Testing: (.+))");
    const auto heading = contains(line, " Testing: ") ? kHeading.find(line) : std::nullopt;
    if (heading) {
      endTest();
      beginResult(countIn((*heading)[1]), (*heading)[2]);
      isInRecord_ = true;
      if (!std::exchange(hasRecords_, true)) {
        log_.notes.emplace_back(
            "LastTest.log counts a skipped test as passed, and does not say whether a test crashed.");
      }
    }
    return heading.has_value();
  }

  void takeRecordLine(std::string_view line) {
    CtestTest& test = last_ ? *last_ : last_.emplace();
    if (line == "Test Passed." || line == "Test Pass Reason:") {
      test.status = "Passed";
    } else if (line == "Test Failed." || line == "Test Fail Reason:") {
      test.status = "Failed";
    } else if (line.starts_with("Command: ")) {
      test.isNotStarted = line == R"(Command: "")";
    } else if (line == "Output:") {
      test.lines.clear();
    } else if (!line.starts_with("-----") && line != "<end of output>" && !line.starts_with("Test time = ")) {
      test.lines.push_back(line);
    }
    if (!test.status.empty()) {
      endTest();
    }
  }

  void settle(Finding finding) { log_.runs.push_back(TestRun::settled(name_, std::move(finding))); }

  void endPaste() {
    if (last_) {
      last_->isWhole = last_->lines.size() == linesBeforeResult_;
      call_.isCut = !last_->isWhole;
    }
    endTest();
  }

  void endTest() {
    isInRecord_ = false;
    if (!last_) {
      return;
    }
    call_.ended.insert(lastNumber_);
    if (addTest(*last_)) {
      call_.failed.insert(lastNumber_);
    }
    last_.reset();
  }

  static std::optional<Finding> endingOf(const CtestTest& test) {
    if (test.isNotStarted) {
      return Finding{Verdict::unsure, "a test was not run", "it is disabled, or its program was not built",
                     "CTest's own word on it: " + rerunCommand({.ctestName = test.name})};
    }
    if (test.status.empty()) {
      return Finding{Verdict::error, std::string(kUnfinished), "", std::string(kRerunAll)};
    }
    std::optional<Finding> ending =
        test.status.starts_with("Pass") ? std::nullopt : explainCtestStatus(test.status);
    if (ending) {
      ending->remedy = kRerunFailed;
    }
    return ending;
  }

  /// Returns whether CTest counts it as failed.
  bool addTest(const CtestTest& test) {
    const std::optional<Finding> ending = endingOf(test);
    call_.disabled += contains(test.status, "Disabled") ? 1 : 0;
    const bool hasPassed = !ending && test.status.starts_with("Pass");
    SuiteLog inner = test.lines.empty() ? SuiteLog{} : readTestOutput({"", test.lines, ending, test.isWhole});
    if (hasPassed) {
      // Its exit status stands, but for what a program lets pass without having checked it.
      std::erase_if(inner.runs, [](const TestRun& run) {
        const std::vector<Finding>& findings = run.comparison.findings;
        return run.mismatches.empty() && (findings.empty() || (findings.front().verdict != Verdict::skip &&
                                                               findings.front().cause != kNoReference));
      });
      inner.notes.clear();
      inner.unnamedPasses = 0;
      inner.runs.push_back({.status = TestRun::Status::passed});
    } else {
      addOwnResult(test, ending, inner);
    }
    for (TestRun& run : inner.runs) {
      run.ctestName = test.name;
    }
    log_.append(std::move(inner));
    return !hasPassed && !(ending && ending->verdict == Verdict::skip);
  }

  /// Unless the output accounts for it.
  static void addOwnResult(const CtestTest& test, const std::optional<Finding>& ending, SuiteLog& inner) {
    const auto isAccount = [&](const TestRun& run) {
      const bool isSettled = !run.comparison.findings.empty();
      return ending ? isSettled && diff::rankOf(run.comparison.verdict()) <= diff::rankOf(ending->verdict)
                    : run.status != TestRun::Status::passed &&
                          !(isSettled && run.comparison.verdict() == Verdict::skip);
    };
    if (std::ranges::any_of(inner.runs, isAccount)) {
      return;
    }
    std::optional<Finding> finding = ending && ending->verdict != Verdict::error
                                         ? std::nullopt
                                         : findCrash(withoutPassedCases(test.lines), Voice::program);
    if (finding) {
      finding->remedy = kRerunFailed;
    } else if (!ending && !inner.isEmpty()) {
      finding = {Verdict::unsure, "a program failed after its checks had passed", "",
                 "its last lines: " + rerunCommand({.ctestName = test.name})};
    }
    finding = finding ? finding : ending;
    inner.runs.push_back(finding ? TestRun::settled("", *finding)
                                 : TestRun{.status = TestRun::Status::listed});
  }

  void endCall() {
    endTest();
    bool endsInTest = false;
    for (auto& [number, test] : call_.running) {
      const auto listed = call_.listed.find(number);
      if (listed != call_.listed.end()) {
        listed->second.lines = std::move(test.lines);
      } else if (test.name.empty()) {
        loose_.insert(loose_.end(), test.lines.begin(), test.lines.end());
      } else if (!call_.isOver && (call_.hasHeading || call_.ended.empty())) {
        addTest(test);
        endsInTest = true;
      } else {
        // Whoever shortened the log has left out its result.
        log_.append(readTestOutput({name_, test.lines}));
      }
    }
    for (const auto& [number, test] : call_.listed) {
      if (call_.ended.insert(number).second && addTest(test)) {
        call_.failed.insert(number);
      }
    }
    if (!endsInTest) {
      judgeCounts();
    }
    call_ = {};
  }

  void judgeCounts() {
    if (const std::optional<std::size_t> counted = call_.countedFailures) {
      const std::size_t all = call_.countedTests + call_.disabled;
      const std::size_t unshown = *counted - std::min(*counted, call_.failed.size());
      log_.unnamedPasses += all - std::min(all, call_.ended.size() + unshown);
      if (all < call_.total) {
        settle({Verdict::unsure, "CTest stopped before its last test",
                fmt::format("it ran {} of {}", all, call_.total), std::string(kRerunAll)});
      }
      if (unshown > 0) {
        settle({Verdict::unsure, std::string(kUnshownFailures), fmt::format("{} of {}", unshown, *counted),
                std::string(kRerunFailed)});
      }
    } else if (!call_.isOver && call_.ended.size() < call_.total) {
      settle({Verdict::unsure, std::string(kUnshownTests),
              fmt::format("it has the results of {} of {}", call_.ended.size(), call_.total),
              std::string(kRerunAll)});
    } else if (!call_.isOver && (hasRecords_ || (call_.hasHeading && call_.isCut)) && !call_.ended.empty()) {
      settle({Verdict::unsure, std::string(kUnshownTests), "it lacks its last line", std::string(kRerunAll)});
    }
  }

  std::string name_;
  Lines lines_;
  std::size_t next_ = 0;
  SuiteLog log_;
  CtestCall call_;
  /// The test whose result came last, and whose output may follow.
  std::optional<CtestTest> last_;
  std::size_t lastNumber_ = 0;
  std::size_t linesBeforeResult_ = 0;
  std::vector<std::string_view> loose_;
  bool isInRecord_ = false;
  bool hasRecords_ = false;
  bool hasComplaint_ = false;
};

}  // namespace

SuiteLog readSuiteLog(const std::string& name, Lines lines) { return CtestReader(name, lines).read(); }

}  // namespace pmecheck::triage
