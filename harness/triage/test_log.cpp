#include "triage/test_log.h"

#include <algorithm>
#include <utility>

#include "base/fortran.h"
#include "base/text_file.h"
#include "diff/readers/number.h"
#include "triage/dacdif.h"

namespace pmecheck::triage {
namespace {

using Kind = LogEntry::Kind;

/// "12c12", "3,5d2": the first line on each side.
std::optional<std::pair<std::size_t, std::size_t>> hunkAt(std::string_view line) {
  const std::size_t letter = line.find_first_not_of("0123456789,");
  if (letter == std::string_view::npos || !diff::contains("acd", line.substr(letter, 1)) ||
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

std::string_view after(std::string_view line, std::string_view mark) {
  const std::size_t at = line.find(mark);
  return at == std::string_view::npos ? "" : trimmed(line.substr(at + mark.size()));
}

class LogReader {
 public:
  explicit LogReader(diff::LineReader& lines) : lines_(lines) {}

  TestLog read() {
    for (std::string_view line; lines_.next(line);) {
      take(unquoted(line));
    }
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
           (words.size() == 1 || diff::contains(text, "=") || diff::wholeNumber(words.front())) &&
           !text.starts_with("###");
  }

  void take(std::string_view line) {
    if (lowerCase(line.substr(0, 26)) == "content-transfer-encoding:" &&
        (diff::contains(lowerCase(line), "quoted-printable") || diff::contains(lowerCase(line), "base64"))) {
      lines_.fail("the mail is encoded; save it as plain text, or paste its text into a file");
    }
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
    if (diff::contains(line, "possible FAILURE")) {
      takeFailure(after(line, "possible FAILURE"));
    } else if (diff::contains(line, "Program error")) {
      takeProgramError(line);
    } else {
      takeProgress(line);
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
    const std::string_view reason = after(line, ":");
    for (const verdict::Verdict verdict : {verdict::Verdict::drift, verdict::Verdict::fail,
                                           verdict::Verdict::error, verdict::Verdict::unsure}) {
      if (line.starts_with(nameOf(verdict))) {
        const std::size_t colon = std::min(reason.find(':'), reason.size());
        dif().verdict = {verdict, std::string(reason.substr(0, colon)),
                         std::string(trimmed(reason.substr(std::min(colon + 1, reason.size()))))};
      }
    }
  }

  LogEntry& addEntry(Kind kind, std::string_view name) {
    log_.unfinished.clear();
    isClosed_ = kind != Kind::mismatch;
    savedLine_ = freshLine_ = 0;
    return log_.entries.emplace_back(LogEntry{.kind = kind,
                                              .name = std::string(name),
                                              .folder = folder_,
                                              .saved = std::exchange(saved_, ""),
                                              .hasOtherLength = std::exchange(isShort_, false)});
  }

  void takeFailure(std::string_view rest) {
    const bool isIgnored = diff::contains(rest, "(ignored)");
    if (diff::contains(rest, "does not exist")) {
      const std::string_view name = after(rest, "file ");
      addEntry(Kind::missingFile, trimmed(name.substr(0, name.find("does not exist")))).isIgnored = isIgnored;
    } else if (diff::contains(rest, "check")) {
      addEntry(Kind::mismatch, after(rest, "check")).isIgnored = isIgnored;
      expectsFolder_ = true;
    }
  }

  void takeProgramError(std::string_view line) {
    const std::vector<std::string_view> words = wordsOf(line.substr(0, line.find("Program error")));
    if (words.empty() || (words.size() == 1 && words[0].ends_with(':'))) {
      addEntry(Kind::programError, words.empty() ? test_ : words[0].substr(0, words[0].size() - 1));
    }
  }

  void takeProgress(std::string_view line) {
    const std::vector<std::string_view> words = wordsOf(line);
    const auto count = static_cast<std::size_t>(std::max(parseInteger(words[0]).value_or(0), 0));
    if (words[0] == "PASSED") {
      ++log_.passed;
      log_.unfinished.clear();
      isShort_ = false;
    } else if (words[0] == "diffing" && words.size() >= 4) {
      saved_ = words[1];
    } else if (words[0] == "cd" && words.size() > 3 && words[2] == "&&") {
      folder_ = words[1].substr(0, words[1].find_last_not_of('/') + 1);
      log_.unfinished = folder_ + "/" + std::string(words[3].substr(words[3].starts_with("./") ? 2 : 0));
      test_ = words[3];
    } else if (line.starts_with(kKeptMark)) {
      const std::string_view name = line.substr(kKeptMark.size());
      addEntry(Kind::kept, name.substr(0, name.find(": "))).reason = after(name, ", but ");
    } else if (line.starts_with("file ") && line.ends_with(" is short")) {
      isShort_ = true;
    } else if (diff::contains(line, "file comparisons passed")) {
      log_.countedPasses += count;
    } else if (diff::contains(line, "file comparisons failed")) {
      log_.countedFailures += count;
    } else if (diff::contains(line, "experienced errors") || diff::contains(line, "experienced an error")) {
      log_.countedErrors += count;
    }
    if (diff::contains(line, "file comparisons") || diff::contains(lowerCase(line), "skipping") ||
        line.starts_with("Finished")) {
      log_.unfinished.clear();
    }
    isClosed_ = isClosed_ || line.starts_with("-----") || line.starts_with("=====");
  }

  diff::LineReader& lines_;
  TestLog log_;
  std::string folder_;
  std::string test_;
  std::string saved_;
  std::vector<DifLine>* lastSide_ = nullptr;
  std::size_t depth_ = 0;
  std::size_t savedLine_ = 0;
  std::size_t freshLine_ = 0;
  bool isInDif_ = false;
  bool isClosed_ = false;
  bool isShort_ = false;
  bool expectsFolder_ = false;
};

}  // namespace

TestLog readTestLog(diff::LineReader& lines) { return LogReader(lines).read(); }

}  // namespace pmecheck::triage
