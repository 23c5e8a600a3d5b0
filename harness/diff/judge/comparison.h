#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "diff/readers/kind.h"
#include "diff/readers/series.h"
#include "verdict/verdict.h"

// The question put to `pmecheck diff` and its answer, as plain values.

namespace pmecheck::diff {

using verdict::Verdict;

struct DiffOptions {
  /// In place of what the files state.
  std::optional<StatedPrecision> precision;
  /// Rounding that stays within `absolute` + `relative` x a number's size is a PASS, not a DRIFT.
  std::optional<double> relative;
  std::optional<double> absolute;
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

/// One term at one step in both files. Both numbers are finite.
struct Pair {
  const Value* saved = nullptr;
  const Value* fresh = nullptr;
  Role role = Role::other;

  [[nodiscard]] double difference() const { return fresh->number.value - saved->number.value; }
};

/// Null if no term has that role.
inline const Pair* firstOf(std::span<const Pair> pairs, Role role) {
  const auto found = std::ranges::find(pairs, role, &Pair::role);
  return found == pairs.end() ? nullptr : &*found;
}

Place placeOf(const PrintedStep& frame, const RunInfo& run, const Terms& terms, const Pair& pair,
              double allowed);

/// The kind of command that settles a doubt.
enum class Settling : std::uint8_t {
  audit,  ///< the new build, audited on this system
  rerun,  ///< the new build, run exactly as the saved one was
  look,   ///< reading the files
};

struct Finding {
  Verdict verdict = Verdict::pass;
  /// A few words, free of values, so that findings with a common cause have the same.
  std::string cause;
  std::string detail;
  /// What would decide an UNSURE, or comes next after an ERROR.
  std::string remedy;
  std::optional<Place> place;
  Settling settling = Settling::audit;

  [[nodiscard]] Finding settledBy(Settling kind) &&;
  /// The cause, place and detail in one sentence.
  [[nodiscard]] std::string reason() const;
};

inline constexpr std::string_view kNotFinite = "NaN or infinity";
inline constexpr std::string_view kCutShort = "an output is cut short";
inline constexpr std::string_view kRounding = "the differences are rounding";
inline constexpr std::string_view kAlreadyParted = "the runs have already parted at the first step shown";
inline constexpr std::string_view kEqual = "the results agree";

struct SettingChange {
  std::string name;
  std::string saved;
  std::string fresh;
  SettingKind kind = SettingKind::physics;

  [[nodiscard]] bool mayChangeResults() const {
    return kind == SettingKind::physics || kind == SettingKind::statement;
  }
};

/// One term's mean over two runs that have parted.
struct MeanComparison {
  std::string term;
  std::size_t samples = 0;
  double saved = 0;
  double fresh = 0;
  double standardError = 0;    ///< of the difference, allowing for correlation
  double correlationTime = 0;  ///< in printed steps
  double smallestShift = 0;    ///< that would not have passed
};

/// How a run was made, as far as its output says.
struct Provenance {
  int ranks = 0;
  std::optional<StatedPrecision> precision;
  std::string seed;
  std::map<std::string, std::string> files;
  std::string otherForces;  ///< see RunInfo
};

/// FAIL, ERROR, UNSURE, SKIP, DRIFT, PASS: from 0 up.
int rankOf(Verdict verdict);

struct Comparison {
  /// The gravest first. A finished comparison has at least one.
  std::vector<Finding> findings;
  std::vector<SettingChange> settings;
  std::vector<std::string> notes;
  std::string kind;
  StatedPrecision precision = StatedPrecision::mixed;
  std::size_t numbers = 0;        ///< how many pairs were compared
  bool hasSameNumbers = true;     ///< in all of those pairs, to the last digit
  bool isWithinTolerance = true;  ///< the user's, in all of those pairs
  bool isOfSteps = false;         ///< the files hold the steps of a run, not coordinates or other text
  bool hasOmissions = false;      ///< a note names something that was not compared
  /// The largest difference as a share of what rounding and chaos allow there.
  double budgetUsed = 0;
  Kind format = Kind::text;
  /// Text of no known kind differs by more than any tolerance should settle, though it may not be a result.
  bool hasGrossDifference = false;
  /// Of the longest run in the files, if the two have parted.
  std::vector<MeanComparison> means;
  bool isAudited = false;  ///< the forces of the new run were recomputed, and are right
  Provenance savedRun;
  Provenance freshRun;

  /// Behind those that are as grave. A cause is kept once for each verdict.
  void add(Finding finding);
  void omit(std::string_view what);
  /// Counts one pair of numbers, which printing alone may set `gap` apart.
  void count(double saved, double fresh, double gap, const DiffOptions& options);
  [[nodiscard]] const Finding& decisive() const { return findings.at(0); }
  [[nodiscard]] Verdict verdict() const { return decisive().verdict; }
};

}  // namespace pmecheck::diff
