#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <span>
#include <string>
#include <vector>

#include "diff/judge/allowance.h"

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

/// The mean of a correlated series and its standard error, from 8 to 16 batches, in constant memory.
class BatchMeans {
 public:
  void add(double value);
  [[nodiscard]] std::size_t count() const { return count_; }
  [[nodiscard]] double mean() const { return sum_ / static_cast<double>(count_); }
  [[nodiscard]] double standardError() const;

 private:
  std::array<double, 16> batches_{};
  std::size_t length_ = 1;
  std::size_t count_ = 0;
  double sum_ = 0;
};

/// What two runs must share even after they have parted: how well they conserve energy, and their means.
class Ensemble {
 public:
  /// Fewer steps than this show neither.
  static constexpr std::size_t kFewest = 8;

  void add(const PrintedStep& frame, const Terms& terms, std::span<const Pair> pairs);

  /// Nothing, if both agree.
  [[nodiscard]] std::vector<Finding> judge(const RunInfo& run, const TermSizes& sizes,
                                           const Roundoff& roundoff) const;
  [[nodiscard]] bool hasEnoughSteps() const;
  /// Whether either file's total energy is far steadier than its kinetic energy.
  [[nodiscard]] bool conservesEnergy() const;

 private:
  struct TermSeries {
    std::string name;
    Extent saved;
    Extent fresh;
    BatchMeans differences;
    double savedSum = 0;
    double offset = 0;  ///< the first difference
    double gap = 0;
    /// Where the difference was furthest from the first.
    double furthest = 0;
    PrintedStep frameOfFurthest;
    std::array<Value, 2> valuesOfFurthest;
  };

  static constexpr std::array kRoles{Role::conserved, Role::total,       Role::kinetic,
                                     Role::potential, Role::temperature, Role::volume};

  [[nodiscard]] const TermSeries& seriesOf(Role role) const;
  [[nodiscard]] std::optional<Finding> judgeConservation(const RunInfo& run, const TermSizes& sizes,
                                                         const Roundoff& roundoff) const;
  [[nodiscard]] std::optional<Finding> judgeMean(Role role, const RunInfo& run, const TermSizes& sizes,
                                                 const Roundoff& roundoff) const;

  std::array<TermSeries, kRoles.size()> series_;
  Extent elapsed_;
};

}  // namespace pmecheck::diff
