#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "triage/judge/commands.h"
#include "triage/judge/crash.h"
#include "triage/logs/readers.h"

// gmxtest.pl runs GROMACS's regression tests. It prints no numbers, only the names of the files that hold
// them.

namespace pmecheck::triage {
namespace {

struct GmxtestFailure {
  std::string name;
  std::string folder;
  std::string files;
  std::string lastWords;
  bool hasOtherWarnings = false;
};

class GmxtestReader {
 public:
  explicit GmxtestReader(const TestOutput& output) : output_(output) {}

  SuiteLog read() {
    for (std::size_t i = 0; i < output_.lines.size(); ++i) {
      take(i);
    }
    if (!lastWords_.empty() || !running_.empty()) {
      settle(running_.empty() ? output_.logName : running_,
             {Verdict::error, std::string(lastWords_.empty() ? kUnfinished : kCrashed), lastWords_,
              wholeLog("")});
    } else if (failures_.empty() && passes_ > 0) {
      settle(output_.logName, {Verdict::unsure, std::string(kUnshownTests),
                               "it ends before the count of a suite", wholeLog("")});
    }
    log_.unnamedPasses += passes_;
    addFailures("");
    return std::move(log_);
  }

 private:
  static std::string wholeLog(std::string_view suite) {
    return fmt::format(
        "a whole log, in the folder of the tests: `./gmxtest.pl {} > gmxtest.log; pmecheck triage "
        "gmxtest.log`",
        suite.empty() ? "all" : pathWord(std::string(suite)));
  }

  void settle(const std::string& name, Finding finding) {
    log_.runs.push_back(TestRun::settled(name, std::move(finding)));
  }

  void take(std::size_t i) {
    static const Pattern kFailure(R"(FAILED\. +Check +(.*?) *file(?:\(s\)|s)? +in +(\S+)(?: +for +(\S+))?)");
    static const Pattern kStatus(R"(Abnormal return value for +' *(.*?)(?: *>\S+.*)?' +was +(-?\d+))");
    static const Pattern kRunning(R"(^Testing (\S+) \. \. \.)");
    const std::string_view line = output_.lines[i];
    if (const auto running = line.starts_with("Testing ") ? kRunning.find(line) : std::nullopt) {
      running_ = (*running)[1];
    }
    if (contains(line, "FAILED. Check")) {
      const std::string text = unwrapped(output_.lines, i, kFailure.find(line) ? 1 : 2);
      const auto failure = kFailure.find(text).value_or(Pattern::Groups(4));
      const std::string_view name = failure[failure[3].empty() ? 2 : 3];
      failures_.push_back({name.empty() ? output_.logName : std::string(name), std::string(failure[2]),
                           std::string(failure[1]), std::exchange(lastWords_, ""),
                           std::exchange(hasOtherWarnings_, false)});
      isUntested_ = false;
      running_.clear();
    } else if (contains(line, "Abnormal return value for")) {
      const std::string text = unwrapped(output_.lines, i, 3);
      const auto status = kStatus.find(text);
      // What Perl's system() gave has been replaced by whether to try again, so the number says nothing.
      lastWords_ = status ? fmt::format("'{}' ended abnormally", (*status)[1].substr(0, 160))
                          : "a program ended abnormally";
    } else if (line.starts_with("No mdrun output files") || line.starts_with("mdrun output files ")) {
      lastWords_ = lastWords_.empty() ? "mdrun wrote no output" : lastWords_;
    } else if (line.starts_with("Different warnings in ")) {
      hasOtherWarnings_ = true;
    } else if (line.starts_with("Retrying mdrun")) {
      lastWords_.clear();
    } else if (contains(line, "ou are not really testing ")) {
      isUntested_ = true;
      settle(std::string(restOfLine(line, "really testing ")),
             {Verdict::unsure, std::string(kNoReference),
              "gmxtest.pl compared nothing, and took this run for the reference",
              "the regression tests of this version, freshly unpacked: `./gmxtest.pl all`"});
    } else if (contains(line, "gmxtest.pl line ") &&
               (contains(line, "FAILED: ") || contains(line, "aborted at"))) {
      settle(output_.logName, {Verdict::error, "gmxtest.pl gave up",
                               fmt::format("the log says '{}'", line.substr(0, 160)), wholeLog("")});
    } else if (contains(line, "Can not find executable")) {
      settle(output_.logName,
             {Verdict::error, "no test was run", fmt::format("the log says '{}'", line.substr(0, 160)),
              "`source GMXRC`, and then " + wholeLog("")});
    } else if (!takeCount(line) && !running_.empty() && contains(line, "PASSED")) {
      ++(std::exchange(isUntested_, false) ? untested_ : passes_);
      running_.clear();
    }
  }

  /// The last line of a suite.
  bool takeCount(std::string_view line) {
    static const Pattern kCount(
        R"((?:^|\s)(?:All|(\d+) out of) (\d+) (\S+(?: dynamics)?) tests (?:PASSED|FAILED))");
    if (line.starts_with("Essential dynamics tests FAILED")) {
      settle("essentialdynamics",
             {Verdict::unsure, "a failure's numbers are not understood", std::string(line.substr(0, 160)),
              "the same tests in double precision: `./gmxtest.pl -double essentialdynamics`"});
      running_.clear();
      return true;
    }
    const auto count = contains(line, " tests ") ? kCount.find(line) : std::nullopt;
    if (!count) {
      return false;
    }
    const std::size_t failed = countIn((*count)[1]);
    const std::size_t total = countIn((*count)[2]);
    if (failed > failures_.size()) {
      settle(std::string((*count)[3]),
             {Verdict::unsure, std::string(kUnshownFailures),
              fmt::format("{} of {}", failed - failures_.size(), failed), wholeLog((*count)[3])});
    } else if (total == 0) {
      settle(std::string((*count)[3]), {Verdict::skip, "no test was run"});
    }
    log_.unnamedPasses += total - std::min(failed + std::exchange(untested_, 0), total);
    // Failures before a suite that passed belong to one whose count is lost.
    addFailures(failed > 0 ? (*count)[3] : "");
    passes_ = 0;
    running_.clear();
    lastWords_.clear();
    return true;
  }

  void addFailures(std::string_view suite) {
    for (const GmxtestFailure& failure : failures_) {
      const Path folder = Path(std::string(suite)) / failure.folder;
      TestRun run{.name = (Path(std::string(suite)) / failure.name).string()};
      run.comparison.add(explain(failure, folder, suite, run.evidence));
      log_.runs.push_back(std::move(run));
    }
    failures_.clear();
  }

  static Finding explain(const GmxtestFailure& failure, const Path& folder, std::string_view suite,
                         std::vector<Path>& evidence) {
    const auto names = [&](std::string_view file) { return contains(failure.files, file); };
    const std::string where = (suite.empty() ? "*/" : "") + pathWord(folder);
    // The script does not go on to mdrun then, so there are no results.
    if (failure.lastWords.empty() && (failure.hasOtherWarnings || names("checktpr") || names("warn"))) {
      return {Verdict::unsure, "a test's input differs from its reference",
              "the tests may be of another version than gmx",
              fmt::format(
                  fmt::runtime(names("checktpr")
                                   ? "a look at what differs: `cat {0}/checktpr.out`"
                                   : "a look at what differs: `diff {0}/reference_s.warn {0}/grompp.warn`"),
                  where)};
    }
    if (names("mdrun") || names("grompp.err") || !failure.lastWords.empty()) {
      std::string file = names("check") ? "checkpot.err" : "mdrun.out";
      file = names("grompp.err") ? "grompp.err" : file;
      evidence = {folder / file};
      return {Verdict::error, std::string(kCrashed), failure.lastWords,
              fmt::format("its last words: `pmecheck triage {}/{}`", where, file)};
    }
    std::vector<std::string> words;
    const std::size_t listed =
        failure.files.empty() ? 0 : 1 + static_cast<std::size_t>(std::ranges::count(failure.files, ','));
    for (const char* const file : {"checkpot.out", "checkvir.out", "checkforce.out"}) {
      if (names(file)) {
        evidence.push_back(folder / file);
        words.push_back(fmt::format("{}/{}", where, file));
      }
    }
    if (!evidence.empty() && evidence.size() == listed) {
      return {Verdict::unsure, "the log does not hold the differences", "it names " + failure.files,
              fmt::format("the files that do: `pmecheck triage {}`", fmt::join(words, " "))};
    }
    evidence.clear();
    return {Verdict::unsure, "the log does not hold the differences", "",
            fmt::format("the two runs themselves: `pmecheck diff {0}/reference_s.log {0}/md.log`", where)};
  }

  const TestOutput& output_;
  SuiteLog log_;
  /// Of the suite that is running, whose name comes last.
  std::vector<GmxtestFailure> failures_;
  std::size_t passes_ = 0;
  std::size_t untested_ = 0;  ///< which the script counts as passed
  bool isUntested_ = false;
  bool hasOtherWarnings_ = false;
  std::string running_;
  std::string lastWords_;
};

}  // namespace

SuiteLog readGmxtest(const TestOutput& output) { return GmxtestReader(output).read(); }

}  // namespace pmecheck::triage
