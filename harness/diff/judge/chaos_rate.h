#pragma once

#include <vector>

#include "diff/judge/allowance.h"

namespace pmecheck::diff {

/// How fast two runs move apart, per ps, as far as their steps have shown it.
class ChaosRate {
 public:
  /// For each step of dynamics that is within its allowance. `separation` is the largest so far, or 0 while
  /// the printed digits agree.
  void add(const PrintedStep& frame, double separation, double initialSeparation);

  /// The usual rate, or twice one that was measured.
  [[nodiscard]] double allowed() const { return allowed_; }
  [[nodiscard]] bool isMeasured() const { return allowed_ > kChaosRate; }
  /// What would have taken rounding in double to the first visible difference; or 0. A solver's tolerance
  /// does that too, so this rate may be far too high.
  [[nodiscard]] double possible() const { return possible_; }

 private:
  struct Mark {
    double elapsed = 0;
    double separation = 0;
  };

  std::vector<Mark> marks_;  ///< where the separation had doubled
  double allowed_ = kChaosRate;
  double possible_ = 0;
  double elapsed_ = 0;  ///< over all runs in the file
  double last_ = 0;
  std::int64_t firstStep_ = 0;
  bool hasBegun_ = false;
  bool beganAlike_ = false;
};

}  // namespace pmecheck::diff
