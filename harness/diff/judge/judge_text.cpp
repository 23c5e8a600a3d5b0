#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_map>
#include <utility>

#include "diff/judge/allowance.h"
#include "diff/judge/judge.h"
#include "diff/readers/crash_signs.h"

namespace pmecheck::diff {
namespace {

using Form = Number::Form;

/// A number of unknown meaning may be a small remainder, so it must be this far beyond to be no rounding.
constexpr double kGrossFactor = 30;
/// From one line to the next, as in a time series.
constexpr double kFastestGrowth = 100;
/// Two values below this may both be zero but for rounding.
constexpr double kNearlyZero = 1e-9;
constexpr std::size_t kMostLayouts = 10'000;

/// Leaves out what differs between any two runs: Amber's comments, dates and clock times.
void dropDatesAndComments(std::string_view line, Fields& fields) {
  const bool isComment = (line.starts_with('|') && !line.ends_with('|')) || line.starts_with("%VERSION");
  if (!isComment && !contains(fields.shape, "#/#/#") && !contains(fields.shape, "#:#:#")) {
    return;
  }
  Fields rest;
  for (std::size_t i = 0; i < fields.numbers.size() && !isComment; ++i) {
    const bool isSeconds = i > 0 && fields.spellings[i].begin() - fields.spellings[i - 1].end() == 1 &&
                           *fields.spellings[i - 1].end() == ':';
    if (fields.numbers[i].form != Form::integer && !isSeconds) {
      rest.shape += '#';
      rest.numbers.push_back(fields.numbers[i]);
      rest.spellings.push_back(fields.spellings[i]);
    }
  }
  fields = std::move(rest);
}

struct TextSide {
  LineReader& lines;
  std::string_view name;
  TextExtent extent;
  std::string_view line;
  Fields fields;
  bool hasLine = false;

  void advance(Comparison& comparison) {
    do {  // NOLINT(cppcoreguidelines-avoid-do-while)
      hasLine = lines.next(line);
      line = hasLine ? line : "";
      fields.split(line);
      noteCrash();
      dropDatesAndComments(line, fields);
    } while (hasLine && fields.shape.empty());
    const bool isAmongValues =
        contains(line, "=") || std::ranges::count(fields.numbers, Form::real, &Number::form) > 0;
    for (std::size_t i = 0; i < fields.numbers.size() && !isRemark(); ++i) {
      // Infinity may be a setting, such as a dielectric constant.
      if (fields.numbers[i].form == Form::notFinite && std::isnan(fields.numbers[i].value) &&
          !std::exchange(hasNotFinite, true)) {
        comparison.add({Verdict::fail, std::string(kNotFinite), where()});
      } else if (fields.numbers[i].form == Form::overflow && isAmongValues &&
                 fields.spellings[i].size() > 3 && !std::exchange(hasOverflow, true)) {
        comparison.add(
            {Verdict::unsure, "a value overflows its column", where(), "knowing what that column holds"});
      }
    }
  }

  void noteCrash() {
    const bool hasWords = fields.shape.size() > fields.numbers.size() + 8;
    if (hasWords && crash.empty() && crashSignIn(line, Voice::program) != nullptr) {
      crash = where();
    }
  }

  [[nodiscard]] bool isRemark() const {
    const std::string_view text = trimmed(line);
    return hasLine && (text.starts_with('#') || text.starts_with('@'));
  }
  [[nodiscard]] bool isProse() const {
    return hasLine && (isRemark() || std::ranges::none_of(fields.numbers, &Number::isFinite));
  }
  [[nodiscard]] std::string where() const {
    return fmt::format("{} of the {} file is '{}'", lineName(), name, trimmed(line).substr(0, 80));
  }
  [[nodiscard]] std::size_t lineNumber() const { return extent == TextExtent::whole ? lines.number() : 0; }
  [[nodiscard]] std::string lineName() const {
    return extent == TextExtent::whole ? fmt::format("line {}", lines.number()) : "a line";
  }

  std::string crash;
  bool hasNotFinite = false;
  bool hasOverflow = false;
};

class TextJudge {
 public:
  TextJudge(LineReader& saved, LineReader& fresh, const DiffOptions& options, TextExtent extent)
      : saved_{saved, "saved", extent}, fresh_{fresh, "new", extent}, options_(options) {
    comparison_.precision = options.precision.value_or(StatedPrecision::mixed);
    saved_.advance(comparison_);
    fresh_.advance(comparison_);
  }

  Comparison judge() {
    while (saved_.hasLine || fresh_.hasLine) {
      if (saved_.hasLine && fresh_.hasLine && saved_.fields.shape == fresh_.fields.shape &&
          saved_.fields.numbers.size() == fresh_.fields.numbers.size()) {
        compareLines();
        saved_.advance(comparison_);
        fresh_.advance(comparison_);
      } else if (saved_.isProse() || fresh_.isProse()) {
        skipProse(fresh_.isProse() ? fresh_ : saved_);
      } else {
        skipMismatch();
      }
    }
    conclude();
    return std::move(comparison_);
  }

 private:
  void skipProse(TextSide& side) {
    if (!std::exchange(side.isRemark() ? hasOtherRemark_ : hasOtherWords_, true)) {
      if (side.isRemark()) {
        comparison_.omit("comments, though " + side.where() + " and the other has none like it");
      } else {
        comparison_.add(
            {Verdict::unsure, "the words differ", side.where(), "knowing whether that line matters"});
      }
    }
    side.advance(comparison_);
  }

  /// Reads on, since a NaN or a crash may follow.
  void skipMismatch() {
    if (saved_.hasLine && fresh_.hasLine) {
      if (!std::exchange(hasMismatch_, true)) {
        comparison_.add({Verdict::unsure, "a line has no partner", fresh_.where() + ", but " + saved_.where(),
                         "knowing whether that line matters"});
      }
    } else if (!std::exchange(hasEnded_, true)) {
      // After other lines, a few more or fewer at the end are no cut.
      const bool isCut = saved_.hasLine && (!hasMismatch_ || fresh_.lines.isUnended());
      comparison_.add({isCut ? Verdict::error : Verdict::unsure,
                       std::string(isCut ? kCutShort : "one file has more lines"),
                       "the other has ended where " + (saved_.hasLine ? saved_ : fresh_).where(),
                       "the program's messages"});
      hasMismatch_ = true;
    }
    saved_.advance(comparison_);
    fresh_.advance(comparison_);
  }

  void compareLines() {
    const std::vector<Number>& saved = saved_.fields.numbers;
    if (columns_.size() >= kMostLayouts) {
      columns_.clear();
    }
    std::vector<double>& sizes = columns_[saved.size() > 1000 ? "" : saved_.fields.shape.substr(0, 200)];
    sizes.resize(saved.size());
    const double before = comparison_.budgetUsed;
    for (std::size_t i = 0; i < saved.size(); ++i) {
      const Number& fresh = fresh_.fields.numbers[i];
      if (saved[i].isFinite() && fresh.isFinite()) {
        sizes[i] = std::max(sizes[i], std::min(std::abs(saved[i].value), std::abs(fresh.value)));
        comparison_.count(saved[i].value, fresh.value, printingGap(saved[i], fresh), options_);
        if (saved_.fields.spellings[i] != fresh_.fields.spellings[i]) {
          compareNumbers(i, sizes[i], before);
        }
      } else if (saved[i].form != fresh.form && !std::exchange(hasUnpairedOverflow_, true)) {
        comparison_.add({Verdict::fail, "a value is a number in one file alone", fresh_.where()});
      }
    }
  }

  void compareNumbers(std::size_t field, double columnSize, double usedBefore) {
    const Number& saved = saved_.fields.numbers[field];
    const Number& fresh = fresh_.fields.numbers[field];
    const double difference = std::abs(fresh.value - saved.value);
    const double gap = printingGap(saved, fresh);
    const double allowed = gap + roundoffOf(comparison_.precision).bias * columnSize;
    const auto keep = [&](std::optional<Place>& first, double limit) {
      if (!first) {
        first = {fresh_.lineName(),  std::nullopt, fmt::format("number {}", field + 1),
                 saved.value,        fresh.value,  limit,
                 fresh_.lineNumber()};
      }
    };
    if (saved.form == Form::integer && fresh.form == Form::integer) {
      // Long ones have more digits than a double.
      if (difference > 0 || std::abs(saved.value) > 1e15) {
        keep(saved_.isRemark() ? doubtful_ : otherCount_, 0);
      }
      return;
    }
    if (difference <= gap) {
      if (difference > 0 && saved.hasFewDigits() && fresh.hasFewDigits()) {
        keep(coarse_, 0);
        ++coarseFlips_;
      }
      return;
    }
    const double ratio = difference / allowed;
    comparison_.budgetUsed = std::max(comparison_.budgetUsed, ratio);
    keep(different_, allowed);
    const bool isSudden = usedBefore == 0 || ratio > kFastestGrowth * usedBefore;
    const bool isZero = std::max(std::abs(saved.value), std::abs(fresh.value)) < kNearlyZero;
    if (ratio > kGrossFactor && isSudden && !isZero) {
      keep(wrong_, allowed);
    } else if (ratio > 1) {
      keep(doubtful_, allowed);
    }
  }

  void conclude() {
    const auto report = [&](const std::optional<Place>& place, Verdict verdict, std::string_view cause) {
      if (place) {
        comparison_.add({verdict, std::string(cause), "",
                         "knowing what that number is, and how much of it may be rounding", place});
      }
    };
    if (!fresh_.crash.empty() && saved_.crash.empty()) {
      std::erase_if(comparison_.findings, [](const Finding& known) { return known.cause == kCutShort; });
      comparison_.add({Verdict::error, std::string(kCrashed), fresh_.crash, "the lines before that message"});
    }
    // It may as well be a timing, a count of threads or a seed.
    comparison_.hasGrossDifference = hasMismatch_ || otherCount_ || wrong_;
    report(wrong_, Verdict::unsure, "a number of unknown meaning differs by far more than rounding");
    report(otherCount_, Verdict::unsure, "an integer of unknown meaning differs");
    report(doubtful_, Verdict::unsure, "a number of unknown meaning differs by more than rounding");
    // Rounding tips a coarse last digit only now and then.
    if (coarseFlips_ * 100 > comparison_.numbers) {
      report(coarse_, Verdict::unsure, "too few digits are printed to tell");
    }
    if (comparison_.findings.empty()) {
      report(different_ ? different_ : coarse_, Verdict::drift, kRounding);
    }
    if (comparison_.findings.empty() && comparison_.numbers > 0) {
      comparison_.add({Verdict::pass, std::string(kEqual)});
    }
  }

  TextSide saved_;
  TextSide fresh_;
  const DiffOptions& options_;
  Comparison comparison_;
  /// For each layout of a line, the largest value that each of its columns has had.
  std::unordered_map<std::string, std::vector<double>> columns_;
  std::optional<Place> different_;
  std::optional<Place> coarse_;
  std::optional<Place> doubtful_;
  std::optional<Place> wrong_;
  std::optional<Place> otherCount_;
  std::size_t coarseFlips_ = 0;
  bool hasMismatch_ = false;
  bool hasEnded_ = false;
  bool hasOtherWords_ = false;
  bool hasOtherRemark_ = false;
  bool hasUnpairedOverflow_ = false;
};

}  // namespace

Comparison judgeText(LineReader& saved, LineReader& fresh, const DiffOptions& options, TextExtent extent) {
  return TextJudge(saved, fresh, options, extent).judge();
}

}  // namespace pmecheck::diff
