#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "triage/judge/commands.h"
#include "triage/judge/crash.h"
#include "triage/logs/readers.h"

// Cuts GoogleTest's output into cases, and each case into its failed assertions.

namespace pmecheck::triage {
namespace {

/// An assertion's message runs on into whatever the program prints next.
constexpr std::size_t kLongestMessage = 200;

/// What one GoogleTest program has printed so far.
struct GtestProgram {
  std::optional<std::size_t> total;
  std::set<std::string> failed;
  std::size_t passed = 0;
  std::size_t skipped = 0;
  std::size_t countedPasses = 0;
  std::size_t countedFailures = 0;
  bool isOver = false;
  bool hasUnfinished = false;
};

/// "[  FAILED  ] Suite.Case (3 ms)": the word in brackets, and the rest. A case's output may run into it.
std::optional<Pattern::Groups> markIn(std::string_view line) {
  static const Pattern kMark(R"(\[ *(RUN|OK|FAILED|PASSED|SKIPPED|={8,}|-{8,}) *\] *(.*))");
  const bool mayHave = contains(line, " ]") || contains(line, "=]") || contains(line, "-]");
  return mayHave ? kMark.find(line) : std::nullopt;
}

/// The first line of a message, where a post has left out the "file:line: Failure" above it.
bool opensMessage(std::string_view line) {
  constexpr auto openings =
      std::to_array<std::string_view>({"In item:", "Value of:", "The difference between", "Expected equality",
                                       "Failing SIMD", "Failing comparison"});
  return std::ranges::any_of(openings, [&](std::string_view opening) { return line.starts_with(opening); }) ||
         (line.starts_with("Expected: (") && contains(line, ") <"));
}

class GtestReader {
 public:
  explicit GtestReader(const TestOutput& output) : output_(output) {}

  SuiteLog read() {
    for (; next_ < output_.lines.size(); ++next_) {
      const std::string_view line = output_.lines[next_];
      if (!takeMark(line)) {
        takeText(line);
      }
    }
    endProgram();
    addExcerpt();
    return std::move(log_);
  }

 private:
  void takeText(std::string_view line) {
    static const Pattern kHeading(
        R"(([^/\\ ]+?)(?::(\d+): Failure$|\((\d+)\): error: ?(.*))|(unknown file): (?:Failure$|error: ?(.*)))");
    const bool mayBeHeading =
        line.ends_with(": Failure") || contains(line, "): error:") || line.starts_with("unknown file");
    const auto heading = mayBeHeading ? kHeading.find(line) : std::nullopt;
    // Microsoft's compiler prints its own errors in the same form.
    if (heading && (line.ends_with("Failure") || case_)) {
      endMessage();
      source_ =
          (*heading)[5].empty() ? fmt::format("{}:{}{}", (*heading)[1], (*heading)[2], (*heading)[3]) : "";
      isInMessage_ = true;
      line = (*heading)[4].empty() ? (*heading)[6] : (*heading)[4];
    } else if (line.starts_with("Note: Google Test filter")) {
      log_.notes.emplace_back("GoogleTest ran only the tests that a filter chose.");
    } else if (case_ && diff::isAmong(line, "... [...] (...) <...> <snip> [snip]")) {
      log_.notes.emplace_back(kExcerptNote);
    } else if (line == kFence || message_.size() == kLongestMessage) {
      endMessage();
    }
    if (opensMessage(line)) {
      if (hasOpening_) {
        endMessage();
      }
      isInMessage_ = hasOpening_ = true;
    } else if (!isInMessage_ && (line.starts_with("Actual:") || line.starts_with("Difference:")) &&
               contains(unwrapped(output_.lines, next_, 4), "-prec. ULPs")) {
      isInMessage_ = hasOpening_ = true;
    }
    if (isInMessage_ && !line.empty()) {
      message_.push_back(line);
    }
  }

  void endMessage() {
    if (isInMessage_) {
      const bool isThrown =
          !message_.empty() && (contains(message_.front(), " exception ") ||
                                message_.front().starts_with("Reference data file not found"));
      if (isThrown) {
        Finding finding = findCrash(message_, Voice::program).value_or(explainError(message_.front()));
        finding.remedy = kRerunFailed;
        failures_.comparison.add(std::move(finding));
      }
      for (Mismatch& mismatch : isThrown ? std::vector<Mismatch>{} : readGtestAssertion(message_)) {
        mismatch.source = source_;
        failures_.mismatches.push_back(std::move(mismatch));
      }
    }
    message_.clear();
    source_.clear();
    isInMessage_ = hasOpening_ = false;
  }

  bool takeMark(std::string_view line) {
    static const Pattern kCount(R"(^(?:Running )?(\d+) tests?\b)");
    const auto mark = markIn(line);
    if (!mark) {
      return false;
    }
    const std::string_view word = (*mark)[1];
    // A mail program may have put the name on the next line.
    const std::string_view rest =
        (*mark)[2].empty() && next_ + 1 < output_.lines.size() && !word.starts_with('-')
            ? output_.lines[next_ + 1]
            : (*mark)[2];
    endMessage();
    if (const auto count = !rest.empty() && (word.starts_with('=') || rest.front() <= '9') ? kCount.find(rest)
                                                                                           : std::nullopt) {
      takeCount(word, countIn((*count)[1]), rest);
    } else if (const std::string name(rest.substr(0, rest.find_first_of(" ,"))); word == "RUN") {
      beginCase(name);
    } else if (diff::isAmong(word, "OK FAILED SKIPPED") && isCaseName(name, rest)) {
      endCase(name, word, rest.ends_with(" ms)"));
    }
    return true;
  }

  /// systemd and others print "[  OK  ] Started ..." too.
  [[nodiscard]] bool isCaseName(const std::string& name, std::string_view rest) const {
    return case_ == name || contains(name, ".") || contains(rest, "SetUpTestSuite");
  }

  void takeCount(std::string_view word, std::size_t count, std::string_view rest) {
    if (word.starts_with('=') && rest.starts_with("Running")) {
      // Each rank of an MPI program may print the same.
      if (case_ || program_.isOver || program_.passed + program_.failed.size() > 0) {
        endProgram();
      }
      program_.total = count;
      if (count == 0 && !output_.logName.empty()) {
        log_.runs.push_back(TestRun::settled(output_.logName, {Verdict::skip, "no test was run"}));
      }
    } else if (!word.starts_with('-')) {
      abandonCase();
      program_.isOver = true;
      // With --gtest_brief, they have no names.
      if (word == "SKIPPED" && program_.skipped == 0 && !contains(rest, "listed")) {
        log_.runs.push_back(TestRun::settled(
            output_.logName, {Verdict::skip, std::string(kSkipped), std::string(rest.substr(0, 80))}));
      }
      program_.total = word.starts_with('=') ? count : program_.total;
      program_.skipped = word == "SKIPPED" ? count : program_.skipped;
      program_.countedPasses = word == "PASSED" ? count : program_.countedPasses;
      program_.countedFailures = word == "FAILED" ? count : program_.countedFailures;
    }
  }

  void beginCase(const std::string& name) {
    if (case_ != name) {
      abandonCase();
      addExcerpt();
      case_ = name;
      caseStart_ = next_;
    }
  }

  void endCase(const std::string& name, std::string_view word, bool isTimed) {
    if (case_ && case_ != name) {
      abandonCase();
    }
    // The closing list repeats names, without their times. With --gtest_brief, a case has no first line.
    const bool isListed = !case_ && (word != "FAILED" || !isTimed);
    TestRun run = isListed ? TestRun{} : std::exchange(failures_, {});
    run.name = name;
    run.isGtest = true;
    if (word == "FAILED") {
      const bool isNew = program_.failed.insert(name).second;
      if (!hasFailures(run)) {
        run.status = TestRun::Status::listed;
        listed_ = isNew ? listed_ + 1 : listed_;
        lastListed_ = isNew ? name : lastListed_;
      }
    } else if (word == "SKIPPED") {
      program_.skipped += case_ ? 1 : 0;
      run.comparison.add({Verdict::skip, std::string(kSkipped)});
    } else {
      // A case that passes has printed such messages on purpose.
      ++program_.passed;
      run = {.status = TestRun::Status::passed, .name = name, .isGtest = true};
    }
    log_.runs.push_back(std::move(run));
    case_.reset();
  }

  static bool hasFailures(const TestRun& run) {
    return !run.mismatches.empty() || !run.comparison.findings.empty();
  }

  /// A case that has no last line.
  void abandonCase() {
    if (!case_) {
      return;
    }
    const bool isAtEnd = next_ == output_.lines.size();
    TestRun run = std::exchange(failures_, {});
    run.name = *case_;
    run.isGtest = true;
    std::optional<Finding> ending =
        findCrash(output_.lines.subspan(caseStart_, next_ - caseStart_), Voice::program);
    if (ending) {
      ending->remedy = kRerunFailed;
    } else if (isAtEnd && output_.ending) {
      ending = output_.ending;
    } else if (isAtEnd && output_.isWhole) {
      ending = {Verdict::error, "a program ended inside a test", "", std::string(kRerunFailed)};
    } else if (isAtEnd && program_.total && !output_.logName.empty()) {
      ending = {Verdict::error, std::string(kUnfinished), "", std::string(kRerunAll)};
    } else {
      ending = {Verdict::unsure, "the log does not show how a test ended", "", std::string(kRerunFailed)};
    }
    run.comparison.add(*ending);
    program_.failed.insert(*case_);
    program_.hasUnfinished = program_.hasUnfinished || isAtEnd;
    log_.runs.push_back(std::move(run));
    case_.reset();
  }

  /// Failures outside any case: of a suite's set-up, or posted without the lines around them.
  void addExcerpt() {
    if (hasFailures(failures_)) {
      failures_.isGtest = listed_ == 1;
      failures_.name = listed_ == 1 ? lastListed_ : output_.logName;
      log_.runs.push_back(std::exchange(failures_, {}));
      log_.notes.emplace_back(kExcerptNote);
    }
  }

  void endProgram() {
    endMessage();
    abandonCase();
    const std::size_t ended = program_.passed + program_.skipped + program_.failed.size();
    const auto settle = [&](std::string_view cause, std::string detail) {
      log_.runs.push_back(TestRun::settled(
          output_.logName, {Verdict::unsure, std::string(cause), std::move(detail), std::string(kRerunAll)}));
    };
    const std::size_t unnamed = program_.countedPasses - std::min(program_.countedPasses, program_.passed);
    log_.unnamedPasses += unnamed;
    const std::size_t counted = program_.countedFailures;
    if (counted > program_.failed.size()) {
      settle(kUnshownFailures, fmt::format("{} of {}", counted - program_.failed.size(), counted));
    } else if (const std::size_t known = ended + unnamed; program_.total && known < *program_.total &&
                                                          counted == 0 && !program_.hasUnfinished &&
                                                          !output_.ending) {
      settle(kUnshownTests, fmt::format("it has the results of {} of {}", known, *program_.total));
    } else if (!program_.total && !program_.isOver && ended > 0 && !output_.logName.empty()) {
      if (program_.failed.empty()) {
        settle(kUnshownTests, "it has neither GoogleTest's first line nor its last");
      } else {
        log_.notes.emplace_back(kExcerptNote);
      }
    }
    program_ = {};
  }

  const TestOutput& output_;
  std::size_t next_ = 0;
  SuiteLog log_;
  GtestProgram program_;
  std::optional<std::string> case_;
  std::size_t caseStart_ = 0;
  /// Those since the last case began or ended.
  TestRun failures_;
  std::vector<std::string_view> message_;
  std::string source_;
  bool isInMessage_ = false;
  bool hasOpening_ = false;
  /// The cases that are said to fail, with no message.
  std::size_t listed_ = 0;
  std::string lastListed_;
};

}  // namespace

std::vector<std::string_view> withoutPassedCases(Lines lines) {
  std::vector<std::string_view> kept;
  std::optional<std::size_t> start;
  for (const std::string_view line : lines) {
    const auto mark = markIn(line);
    if (mark && (*mark)[1] == "OK" && start) {
      kept.resize(*start);
    } else {
      kept.push_back(line);
    }
    if (mark) {
      start = (*mark)[1] == "RUN" ? std::optional(kept.size()) : std::nullopt;
    }
  }
  return kept;
}

SuiteLog readGtest(const TestOutput& output) { return GtestReader(output).read(); }

}  // namespace pmecheck::triage
