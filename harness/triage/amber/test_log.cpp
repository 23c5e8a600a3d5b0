#include "triage/amber/test_log.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

#include "base/fortran.h"
#include "base/line_reader.h"
#include "diff/readers/number.h"
#include "triage/dacdif.h"
#include "triage/judge/commands.h"
#include "triage/judge/crash.h"

namespace pmecheck::triage {
namespace {

/// "12c12", "3,5d2": the first line on each side.
std::optional<std::pair<std::size_t, std::size_t>> hunkAt(std::string_view line) {
  const std::size_t letter = line.find_first_not_of("0123456789,");
  if (letter == std::string_view::npos || !contains("acd", line.substr(letter, 1)) ||
      line.find_first_not_of("0123456789,", letter + 1) != std::string_view::npos) {
    return std::nullopt;
  }
  const auto first = [](std::string_view range) { return parseInteger(range.substr(0, range.find(','))); };
  const std::optional<int> saved = first(line.substr(0, letter));
  const std::optional<int> fresh = first(line.substr(letter + 1));
  if (!saved || !fresh) {
    return std::nullopt;
  }
  return std::pair(static_cast<std::size_t>(*saved), static_cast<std::size_t>(*fresh));
}

/// From "cause: detail".
Finding findingIn(Verdict verdict, std::string_view reason) {
  return {verdict, std::string(reason.substr(0, reason.find(':'))), std::string(restOfLine(reason, ":"))};
}

class LogReader {
 public:
  explicit LogReader(LineReader& lines) : lines_(lines) {}

  TestLog read() {
    for (std::string_view line; lines_.next(line);) {
      take(unquoted(unstamped(line)));
    }
    endTest("the log ends inside a test");
    return std::move(log_);
  }

 private:
  /// A dif's own '>' looks like a mail's. Lines that cannot be a dif's right side show the depth.
  std::string_view unquoted(std::string_view line) {
    const std::size_t start = std::min(line.find_first_not_of("> \t"), line.size());
    const std::string_view text = line.substr(start);
    const auto depth = static_cast<std::size_t>(std::ranges::count(line.substr(0, start), '>'));
    if (!isInDif_ || text.starts_with('<') || hunkAt(text) || text.starts_with("possible FAILURE") ||
        text.starts_with("diffing ") || (depth < depth_ && !isWrapped(text) && !text.empty())) {
      depth_ = depth;
    }
    for (std::size_t level = 0; level < std::min(depth, depth_); ++level) {
      line.remove_prefix(line.find('>') + 1);
    }
    return trimmed(line);
  }

  /// Whether this could be the end of a line of numbers that a mail program broke.
  [[nodiscard]] bool isWrapped(std::string_view text) const {
    const std::vector<std::string_view> words = wordsOf(text);
    return lastSide_ != nullptr && !words.empty() && words.size() <= 6 && diff::wholeNumber(words.back()) &&
           (words.size() == 1 || contains(text, "=") || diff::wholeNumber(words.front())) &&
           !text.starts_with("###");
  }

  void take(std::string_view line) {
    refuseEncodedMail(lines_, line);
    if (line.empty() || takeDifLine(line)) {
      return;
    }
    lastSide_ = nullptr;
    if (std::exchange(expectsFolder_, false) && line.starts_with('/')) {
      log_.entries.back().folder = line;
      log_.entries.back().dif.emplace();
      return;
    }
    isInDif_ = isInDif_ && line.starts_with('\\');
    isClosed_ = isClosed_ || line.starts_with("-----") || line.starts_with("=====");
    const std::vector<std::string_view> words = wordsOf(line);
    if (words.empty()) {
      return;
    }
    log_.isOfAmber = log_.isOfAmber || words[0] == "diffing" || contains(line, "possible FAILURE") ||
                     contains(line, "Program error") || contains(line, "file comparison") ||
                     contains(line, "./Run");
    if (takeOutcome(line, words) || takeStart(words) || takeCount(line, words)) {
      log_.isOfTestRun = true;
    } else {
      takeMessage(line, words);
    }
  }

  /// The dif that is open, or else a new one.
  Dif& dif() {
    if (log_.entries.empty() || isClosed_) {
      log_.entries.emplace_back();
      isClosed_ = false;
      savedLine_ = freshLine_ = 0;
    }
    isInDif_ = true;
    expectsFolder_ = false;
    std::optional<Dif>& open = log_.entries.back().dif;
    return open ? *open : open.emplace();
  }

  bool takeDifLine(std::string_view line) {
    if (const auto hunk = hunkAt(line)) {
      dif().isComplete |= line.find_first_of("ad,") != std::string_view::npos;
      std::tie(savedLine_, freshLine_) = *hunk;
      lastSide_ = nullptr;
    } else if ((line.starts_with("< ") || line == "<") || (isInDif_ && line.starts_with('>'))) {
      const bool isSaved = line.front() == '<';
      lastSide_ = isSaved ? &dif().saved : &dif().fresh;
      std::size_t& number = isSaved ? savedLine_ : freshLine_;
      lastSide_->push_back({number, std::string(line.substr(1))});
      number += number > 0 ? 1 : 0;
    } else if (isInDif_ && line == "---") {
      dif().isComplete = true;
      lastSide_ = nullptr;
    } else if (line.starts_with(kVerdictMark)) {
      takeVerdict(line.substr(kVerdictMark.size()));
    } else if (isInDif_ && line.starts_with("###")) {
      lastSide_ = nullptr;
    } else if (isInDif_ && isWrapped(line)) {
      lastSide_->back().text.append(" ").append(line);
    } else {
      return false;
    }
    return true;
  }

  void takeVerdict(std::string_view line) {
    for (const Verdict verdict : {Verdict::drift, Verdict::fail, Verdict::error, Verdict::unsure}) {
      if (line.starts_with(verdict::nameOf(verdict))) {
        dif().verdict = findingIn(verdict, restOfLine(line, ":"));
      }
    }
  }

  LogEntry& addEntry(std::string_view name, std::optional<Finding> finding = std::nullopt) {
    test_.awaitsOutcome = false;
    isClosed_ = finding.has_value();
    savedLine_ = freshLine_ = 0;
    return log_.entries.emplace_back(LogEntry{.name = std::string(name),
                                              .folder = test_.folder,
                                              .test = test_.script,
                                              .saved = std::exchange(saved_, ""),
                                              .hasOtherLength = std::exchange(isShort_, false),
                                              .finding = std::move(finding)});
  }

  /// About the test that is running. A shell, the script and make may each report one crash.
  void addTestFinding(Finding finding) {
    if (std::exchange(test_.hasError,
                      finding.verdict == Verdict::error || finding.verdict == Verdict::fail)) {
      return;
    }
    hasError_ = hasError_ || test_.hasError;
    finding.remedy = fmt::format("the output file that {} writes in {}, and its messages on the terminal",
                                 test_.script.empty() ? "the test" : test_.script,
                                 test_.folder.empty() ? "its folder" : test_.folder);
    if (!test_.script.empty()) {
      finding.remedy += fmt::format(": `cd {} && {}`", pathWord(test_.folder.empty() ? "." : test_.folder),
                                    test_.command.empty() ? pathWord(test_.script) : test_.command);
    }
    addEntry(test_.script, std::move(finding)).isWholeTest = true;
  }

  void addTestEntry(Verdict verdict, std::string cause, std::string_view message) {
    addTestFinding({verdict, std::move(cause),
                    message.empty() ? "" : fmt::format("the log says '{}'", message.substr(0, 160))});
  }

  void endTest(std::string cause = "a test reports no result") {
    if (test_.awaitsOutcome) {
      addTestEntry(test_.hasRule ? Verdict::unsure : Verdict::error, std::move(cause), test_.lastMessage);
    }
    test_ = {};
  }

  bool takeOutcome(std::string_view line, const std::vector<std::string_view>& words) {
    const std::string_view failure = restOfLine(line, "possible FAILURE");
    if (contains(failure, "does not exist")) {
      const std::string_view file =
          trimmed(restOfLine(failure.substr(0, failure.find("does not exist")), "file "));
      addEntry(file,
               Finding{Verdict::error, "a file does not exist", "",
                       fmt::format("the test's own output, which should say why {} was not written", file)})
          .isIgnored = contains(failure, "(ignored)");
    } else if (contains(failure, "check") || line.starts_with("possible FAILURE") ||
               diff::isAmong(words[0], "FAILED FAILURE:")) {
      addEntry(restOfLine(failure, "check")).isIgnored = contains(failure, "(ignored)");
      expectsFolder_ = true;
    } else if (contains(line, "Program error") &&
               (line.ends_with("Program error") || words[0].ends_with(':') || line.starts_with("Program"))) {
      takeProgramError(words);
    } else if (words[0] == "PASSED") {
      ++log_.passed;
      test_.awaitsOutcome = isShort_ = false;
    } else if (constexpr std::string_view kept = "pmecheck kept "; line.starts_with(kept)) {
      // In the logs that users have from pmecheck 0.1, this follows a PASSED that is none.
      log_.passed -= std::min<std::size_t>(log_.passed, 1);
      addEntry(restOfLine(line.substr(0, line.find(": ")), kept),
               findingIn(Verdict::fail, restOfLine(line, ", but ")));
    } else {
      return false;
    }
    return true;
  }

  /// "./Run.dhfr:  Program error"
  void takeProgramError(const std::vector<std::string_view>& words) {
    if (const std::string script(words[0].substr(0, words[0].size() - 1));
        words[0].ends_with(':') && Path(script).filename() != Path(test_.script).filename()) {
      test_ = {.script = script, .folder = test_.folder};
    }
    addTestEntry(Verdict::error, "Program error", "");
  }

  /// "cd dhfr/ && ./Run.dhfr SPFP" as make echoes it, or the start of one comparison.
  bool takeStart(const std::vector<std::string_view>& words) {
    if (words[0] == "diffing" && words.size() >= 4) {
      saved_ = words[1];
      test_.awaitsOutcome = true;
      test_.hasRule = false;
      return true;
    }
    // make may echo "export NAME=value;" first.
    const auto first = std::ranges::find_if(words, [](std::string_view word) {
      return !contains(word, "=") && !diff::isAmong(word, "export && ; (");
    });
    const std::span rest(first, words.end());
    const bool hasFolder = rest.size() > 2 && diff::isAmong(rest[0], "cd (cd") &&
                           (rest[1].ends_with(';') || (rest[2] == "&&" && rest.size() > 3));
    const std::span command = hasFolder ? rest.subspan(rest[1].ends_with(';') ? 2 : 3)
                                        : rest.first(std::min<std::size_t>(rest.size(), 1));
    const auto script = std::ranges::find_if(command, [](std::string_view word) {
      return (word.starts_with("./") || contains(word, "Run")) && !word.ends_with(':');
    });
    if (!hasFolder && (script == command.end() || !script->starts_with("./Run"))) {
      return false;
    }
    endTest();
    isOver_ = false;
    test_.folder = hasFolder ? rest[1].substr(0, rest[1].find_last_not_of("/;") + 1) : "";
    test_.awaitsOutcome = script != command.end();
    test_.script = test_.awaitsOutcome ? script->substr(0, script->find_last_not_of(");") + 1) : "";
    for (const std::string_view word : std::span(script, command.end())) {
      if (diff::isAmong(word, "&& || ; ) |")) {
        break;
      }
      test_.command += (test_.command.empty() ? "" : " ") +
                       shellWord(std::string(word.substr(0, word.find_last_not_of(");") + 1)));
    }
    return true;
  }

  bool takeCount(std::string_view line, const std::vector<std::string_view>& words) {
    const auto count = [&](std::size_t word) {
      return static_cast<std::size_t>(std::max(parseInteger(words[word]).value_or(0), 0));
    };
    if (words.size() > 6 && words[1] == "failed," && words[3] == "errors," && words[5] == "unsure,") {
      log_.countedTroubles = count(0) + count(2) + count(4);
    } else if (contains(line, "file comparison")) {
      log_.countedPasses += contains(line, " passed") ? count(0) : 0;
      log_.countedFailures += contains(line, " failed") ? count(0) : 0;
    } else if (contains(line, "experienced errors") || contains(line, "experienced an error")) {
      log_.countedErrors += count(0);
    } else if (!line.starts_with("Finished") || !contains(line, "test suite")) {
      return false;
    }
    endTest();
    isOver_ = true;
    return true;
  }

  void takeMessage(std::string_view line, const std::vector<std::string_view>& words) {
    const std::string lower = lowerCase(line);
    const bool isFromProgram = words[0].ends_with(':');
    if (isFromProgram && contains(words[0], "make")) {
      // A make whose sub-make failed ends with 2, and a suite's driver fails if any comparison did.
      const bool isEcho = (hasError_ && line.ends_with("Error 2")) ||
                          (isOver_ && log_.entries.size() + log_.countedFailures + log_.countedErrors > 0);
      if (!isEcho && (contains(line, "***") || contains(line, "] Error "))) {
        addTestEntry(Verdict::error, "make reports an error", line);
      }
    } else if (const auto crash =
                   findCrash({&line, 1}, test_.script.empty() ? Voice::anyone : Voice::program)) {
      addTestFinding(*crash);
    } else if (line.starts_with("file ") && line.ends_with(" is short")) {
      isShort_ = true;
    } else if (test_.awaitsOutcome && (contains(lower, "skipp") || contains(lower, "not running"))) {
      addTestEntry(Verdict::skip, "the test was skipped", line);
    } else if (line.starts_with("=====")) {
      test_.hasRule = true;
    } else {
      test_.lastMessage = line.substr(0, 160);
    }
  }

  struct Test {
    std::string script;
    std::string folder;
    std::string command;  ///< the script and its arguments, quoted
    std::string lastMessage;
    bool awaitsOutcome = false;
    bool hasError = false;
    bool hasRule = false;  ///< a row of '=', which is all that a quiet dacdif prints for a pass
  };

  LineReader& lines_;
  TestLog log_;
  Test test_;
  std::string saved_;
  std::vector<DifLine>* lastSide_ = nullptr;
  std::size_t depth_ = 0;
  std::size_t savedLine_ = 0;
  std::size_t freshLine_ = 0;
  bool hasError_ = false;
  bool isOver_ = false;  ///< the suite's closing lines have begun
  bool isInDif_ = false;
  bool isClosed_ = false;
  bool isShort_ = false;
  bool expectsFolder_ = false;
};

}  // namespace

TestLog readTestLog(const std::string& name, std::string text) {
  if (trimmed(text).empty()) {
    return {};
  }
  LineReader lines(name, std::move(text));
  return LogReader(lines).read();
}

}  // namespace pmecheck::triage
