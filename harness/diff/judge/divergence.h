#pragma once

#include <optional>
#include <span>
#include <vector>

#include "diff/judge/allowance.h"

namespace pmecheck::diff {

/// A difference beyond its allowance.
struct Excess {
  Place place;
  double ratio = 0;
  std::size_t frame = 0;  ///< counts the steps compared, from 0
};

/// What was seen as two runs moved apart.
struct Course {
  std::size_t steps = 0;
  double budgetUsed = 0;
  /// The first difference beyond the printed digits, or beyond the user's tolerance.
  std::optional<Place> firstDifference;
  std::optional<Excess> doubtful;
  std::optional<Excess> wrong;
  /// A potential term that is wrong while the positions are still those of the input.
  std::optional<Excess> wrongAtStart;
  /// More than even unrelated runs differ by.
  std::optional<Excess> wild;
  /// At the first step compared, more than shows rounding to be the cause.
  std::optional<Excess> unanchored;
  /// Growth that chaos allows, but that no printed step witnessed.
  std::optional<Excess> leap;
  /// Two minimisations that ended at different energies.
  std::optional<Excess> otherMinimum;
  /// A count that differs while the runs are together.
  std::optional<Excess> miscount;
  /// One term that is far off at a step where all others agree.
  std::optional<Excess> lone;
  /// Where the new file's terms stop adding up to its potential energy.
  std::optional<std::string> unsummed;
  double separation = 0;  ///< the largest, in spreads
  /// How differently the two exchanged heat just after the first excess, in spreads.
  double heat = 0;
  bool startsWithOtherVelocities = false;
  bool havePositionsParted = false;
  /// They parted where a Monte Carlo move was accepted in one and refused in the other.
  bool hasSplitDecision = false;
};

/// Follows two runs step by step, and holds each term to what rounding and chaos allow at that step.
class Divergence {
 public:
  Divergence(const Terms& terms, const DiffOptions& options, const Roundoff& roundoff);

  void add(const PrintedStep& frame, const RunInfo& run, std::span<const Pair> pairs);

  [[nodiscard]] const Course& course() const { return course_; }
  [[nodiscard]] const TermSizes& sizes() const { return sizes_; }
  /// Whether small differences are still all that is allowed.
  [[nodiscard]] bool areTogether() const;

 private:
  struct Memory {
    double size = 0;
    std::optional<double> offset;  ///< the difference at the first step
  };
  struct Worst;
  struct Survey;

  void raiseCeiling(const PrintedStep& frame, const RunInfo& run);
  double sizeOf(const Pair& pair, const PrintedStep& frame, const RunInfo& run);
  void examine(const Pair& pair, const PrintedStep& frame, const RunInfo& run, Survey& survey);
  void weighOrigin(const Pair& pair, const Allowance& allowance, const PrintedStep& frame, const RunInfo& run,
                   Survey& survey);
  void weighGrowth(const Pair& pair, const Allowance& allowance, const PrintedStep& frame, const RunInfo& run,
                   Survey& survey);
  void checkSum(const PrintedStep& frame, const RunInfo& run, std::span<const Pair> pairs);
  void watchRandomness(const PrintedStep& frame, const RunInfo& run, std::span<const Pair> pairs,
                       bool isFirstExcess);

  const Terms& terms_;
  DiffOptions options_;
  Roundoff roundoff_;
  Course course_;
  TermSizes sizes_;
  std::vector<Memory> memories_;
  double ceiling_;  ///< the separation allowed now
  double resolution_ = 0;
  double elapsed_ = 0;
  std::optional<double> totalDifference_;
  std::optional<std::pair<double, double>> volumes_;
};

}  // namespace pmecheck::diff
