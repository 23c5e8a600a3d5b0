#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <span>
#include <string>
#include <vector>

#include "diff/judge/allowance.h"
#include "diff/judge/batch_means.h"

namespace pmecheck::diff {

struct Extent {
  double low = std::numeric_limits<double>::infinity();
  double high = -std::numeric_limits<double>::infinity();

  void add(double value) {
    low = std::min(low, value);
    high = std::max(high, value);
  }
  [[nodiscard]] double width() const { return std::max(high - low, 0.0); }
};

inline constexpr std::string_view kMissedTarget = "a thermostat misses its target";

/// What two runs must share even after they have parted: how well they conserve energy, and their means.
class Ensemble {
 public:
  /// Fewer steps than this show neither.
  static constexpr std::size_t kFewest = 8;

  struct Judgement {
    std::vector<Finding> findings;  ///< none, if the two agree
    std::vector<MeanComparison> means;
    std::string note;
  };

  void add(const PrintedStep& saved, const PrintedStep& frame, const Terms& terms,
           std::span<const Pair> pairs);

  [[nodiscard]] Judgement judge(const RunInfo& run, const TermSizes& sizes, const Roundoff& roundoff) const;
  [[nodiscard]] bool hasEnoughSteps() const;
  /// Whether either file's total energy is far steadier than its kinetic energy.
  [[nodiscard]] bool conservesEnergy() const;

 private:
  struct TermSeries {
    std::string name;
    Extent saved;
    Extent fresh;
    BatchMeans differences;
    BatchMeans savedValues;
    double offset = 0;  ///< the first difference
    double gap = 0;
    /// Where the difference was furthest from the first.
    double furthest = 0;
    PrintedStep frameOfFurthest;
    std::array<Value, 2> valuesOfFurthest;
  };

  static constexpr std::array kRoles{Role::conserved,   Role::total,  Role::kinetic,  Role::potential,
                                     Role::temperature, Role::volume, Role::nonbonded};

  [[nodiscard]] const TermSeries& seriesOf(Role role) const;
  [[nodiscard]] std::optional<Finding> judgeConservation(const RunInfo& run, const TermSizes& sizes,
                                                         const Roundoff& roundoff) const;
  void judgeMean(Role role, const RunInfo& run, const TermSizes& sizes, const Roundoff& roundoff,
                 Judgement& judgement) const;
  void judgeTarget(Judgement& judgement) const;
  [[nodiscard]] bool forgetsItsTemperature() const;

  std::array<TermSeries, kRoles.size()> series_;
  Extent elapsed_;
  std::optional<Bath> bath_;  ///< if both runs state the same
};

}  // namespace pmecheck::diff
