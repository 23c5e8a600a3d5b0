#include "triage/script_rules.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/line_reader.h"
#include "base/text_file.h"
#include "diff/readers/number.h"

namespace pmecheck::triage {
namespace {

/// Lines with these tell of the installation, not of the results.
constexpr auto kInstallationMarks =
    std::to_array<std::string_view>({"VERSION", ":programVersion", "Welcome to acdoctor",
                                     "Welcome to antechamber", "Database of HETATM", "dat/leap/"});

/// "... on 01/02/2027"
bool isDated(std::string_view line) {
  for (std::size_t at = line.find(" on "); at != std::string_view::npos; at = line.find(" on ", at + 1)) {
    if (at + 14 <= line.size() && line[at + 6] == '/' && line[at + 9] == '/') {
      return true;
    }
  }
  return false;
}

bool isDropped(std::string_view line) {
  const std::string_view text = trimmed(line);
  const bool isBanner = line.starts_with("     ") && text.starts_with("Amber ") &&
                        (contains(text, " SANDER ") || contains(text, " PMEMD "));
  const auto has = [&](std::string_view mark) { return contains(line, mark); };
  return text.empty() || line.starts_with('|') || isBanner || isDated(line) ||
         std::ranges::any_of(kInstallationMarks, has);
}

std::string respelled(std::string_view spelling, const diff::Number& number, const ScriptRules& rules) {
  const std::size_t letter = std::min(spelling.find_first_of("Ee"), spelling.size());
  std::string mantissa(spelling.substr(0, letter));
  const std::size_t point = mantissa.find('.');
  const bool isSigned = mantissa.front() == '-' || mantissa.front() == '+';
  if (number.value == 0) {
    return isSigned ? " 0." : "0.";
  }
  if (isSigned && rules.ignoresSigns) {
    mantissa.front() = ' ';
  }
  if (point != std::string::npos) {
    const std::size_t end = std::min(mantissa.find_first_not_of("0123456789", point + 1), mantissa.size());
    std::size_t decimals = end - point - 1;
    decimals -= std::min(decimals, rules.chopped);
    decimals = rules.kept > 0 ? std::min(decimals, rules.kept) : decimals;
    mantissa.erase(point + 1 + decimals, end - point - 1 - decimals);
  }
  const std::size_t digit = spelling.find_first_of("123456789", letter);
  if (digit == std::string_view::npos) {
    return mantissa;
  }
  return fmt::format("{}E{}{}", mantissa, spelling[letter + 1] == '-' ? '-' : '+', spelling.substr(digit));
}

struct Largest {
  double error = 0;
  std::size_t line = 0;
  std::size_t field = 0;
};

class ToleranceCheck {
 public:
  explicit ToleranceCheck(const ScriptRules& rules) : rules_(rules) {}

  bool holds(std::string_view savedLine, std::string_view freshLine, std::size_t line) {
    saved_.split(savedLine);
    fresh_.split(freshLine);
    if (saved_.shape != fresh_.shape || saved_.numbers.size() != fresh_.numbers.size()) {
      return false;
    }
    bool isWithin = true;
    for (std::size_t i = 0; i < saved_.numbers.size(); ++i) {
      const std::string_view spelling = saved_.spellings[i];
      if (spelling == fresh_.spellings[i]) {
        continue;
      }
      const diff::Number& a = saved_.numbers[i];
      const diff::Number& b = fresh_.numbers[i];
      const double absolute = std::abs(a.value - b.value);
      const double smaller = std::min(std::abs(a.value), std::abs(b.value));
      const double relative = smaller > 0 ? absolute / smaller : std::ceil(std::min(absolute, 1.0));
      const bool isCount = a.form == diff::Number::Form::integer && b.form == a.form;
      if (absolute == 0 || (!isCount && (rules_.relative ? relative <= *rules_.relative
                                                         : absolute <= rules_.absolute.value_or(0)))) {
        continue;
      }
      isWithin = false;
      const auto upToEnd = static_cast<std::size_t>(spelling.end() - savedLine.begin());
      const std::size_t field = wordsOf(savedLine.substr(0, upToEnd)).size();
      absolute_ = absolute > absolute_.error ? Largest{absolute, line, field} : absolute_;
      relative_ = relative > relative_.error ? Largest{relative, line, field} : relative_;
    }
    return isWithin;
  }

  [[nodiscard]] std::string closingLines() const {
    const auto format = [](std::string_view kind, const Largest& largest) {
      return fmt::format("### Maximum {} error in matching lines = {:.2e} at line {} field {}\n", kind,
                         largest.error, largest.line, largest.field);
    };
    return absolute_.error > 0 ? format("absolute", absolute_) + format("relative", relative_) : "";
  }

 private:
  const ScriptRules& rules_;
  diff::Fields saved_;
  diff::Fields fresh_;
  Largest absolute_;
  Largest relative_;
};

}  // namespace

std::string normalised(std::string_view line, const ScriptRules& rules) {
  if (constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF"; line.starts_with(byteOrderMark)) {
    line.remove_prefix(byteOrderMark.size());
  }
  if (isDropped(line)) {
    return "";
  }
  // Python's messages start with where it is installed.
  if (const std::size_t python = line.find("lib/python"); python < line.find(' ')) {
    line.remove_prefix(python);
  }
  diff::Fields fields;
  fields.split(line);
  std::string text;
  const auto* done = line.begin();
  for (std::size_t i = 0; i < fields.numbers.size(); ++i) {
    if (fields.numbers[i].form == diff::Number::Form::real) {
      text.append(done, fields.spellings[i].begin())
          .append(respelled(fields.spellings[i], fields.numbers[i], rules));
      done = fields.spellings[i].end();
    }
  }
  text.append(done, line.end());
  std::ranges::replace(text, '\t', ' ');
  std::erase_if(text, [](unsigned char c) { return c < ' ' || c == 0x7F; });
  text.erase(text.find_last_not_of(' ') + 1);
  return text;
}

bool compareWithTolerance(std::istream& saved, std::istream& fresh, const ScriptRules& rules,
                          std::ostream& dif) {
  ToleranceCheck check(rules);
  bool isWithin = true;
  std::string savedLine;
  std::string freshLine;
  for (std::size_t line = 1;; ++line) {
    const bool hasSaved = !std::getline(saved, savedLine).fail();
    const bool hasFresh = !std::getline(fresh, freshLine).fail();
    if (!hasSaved || !hasFresh) {
      dif << check.closingLines();
      return isWithin && hasSaved == hasFresh;
    }
    if (savedLine != freshLine && !check.holds(savedLine, freshLine, line)) {
      dif << fmt::format("{0}c{0}\n< {1}\n> {2}\n", line, savedLine, freshLine);
      isWithin = false;
    }
  }
}

}  // namespace pmecheck::triage
