#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "verdict/verdict.h"

// The question put to `pmecheck diff` and its answer, as plain values.

namespace pmecheck::diff {

/// From fine to coarse.
enum class Arithmetic : std::uint8_t {
  doubles,
  mixed,   ///< terms in float, sums in double or fixed point
  floats,  ///< sums in float too, as in what GROMACS calls mixed
};

std::string_view nameOf(Arithmetic arithmetic);
/// Takes "double", "mixed", "single" and Amber's names, such as SPFP, in any case.
std::optional<Arithmetic> arithmeticNamed(std::string_view word);

struct DiffOptions {
  /// In place of what the files state.
  std::optional<Arithmetic> arithmetic;
  /// Either of these replaces the arithmetic's budget, and what lies within it passes.
  std::optional<double> relative;
  std::optional<double> absolute;

  [[nodiscard]] bool hasTolerance() const { return relative || absolute; }
  [[nodiscard]] double toleranceAt(double size) const {
    return absolute.value_or(0) + relative.value_or(0) * size;
  }
};

/// One number in both files.
struct Place {
  std::string when;
  std::optional<std::int64_t> step;
  std::string term;
  double saved = 0;
  double fresh = 0;
  double allowed = 0;
  std::size_t line = 0;  ///< in the new file; 0 if it has none
};

struct Finding {
  verdict::Verdict verdict = verdict::Verdict::pass;
  /// A few words, free of values, so that findings with a common cause have the same.
  std::string cause;
  std::string detail;
  /// What would decide an UNSURE, or comes next after an ERROR.
  std::string remedy;
  std::optional<Place> place;

  /// The cause, place and detail in one sentence.
  [[nodiscard]] std::string reason() const;
};

inline constexpr std::string_view kNotFinite = "NaN or infinity";
inline constexpr std::string_view kCutShort = "an output is cut short";
inline constexpr std::string_view kRounding = "the differences are rounding";
inline constexpr std::string_view kEqual = "the results agree";

enum class SettingKind : std::uint8_t {
  physics,
  statement,  ///< what the engine reports of its set-up, in words and numbers
  system,
  seed,
  length,
  output
};

struct SettingChange {
  std::string name;
  std::string saved;
  std::string fresh;
  SettingKind kind = SettingKind::physics;

  [[nodiscard]] bool mayChangeResults() const {
    return kind == SettingKind::physics || kind == SettingKind::statement;
  }
};

/// FAIL, ERROR, UNSURE, SKIP, DRIFT, PASS: from 0 up.
int rankOf(verdict::Verdict verdict);

struct Comparison {
  /// The gravest first. A finished comparison has at least one.
  std::vector<Finding> findings;
  std::vector<SettingChange> settings;
  std::vector<std::string> notes;
  std::string kind;
  Arithmetic arithmetic = Arithmetic::mixed;
  std::size_t numbers = 0;     ///< how many pairs were compared
  bool hasSameNumbers = true;  ///< in all of those pairs, to the last digit
  /// The largest difference as a share of what rounding and chaos allow there.
  double budgetUsed = 0;

  /// Behind those that are as grave. A cause is kept once for each verdict.
  void add(Finding finding);
  [[nodiscard]] const Finding& decisive() const { return findings.at(0); }
  [[nodiscard]] verdict::Verdict verdict() const { return decisive().verdict; }
};

}  // namespace pmecheck::diff
