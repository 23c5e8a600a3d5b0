#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "diff/judge/allowance.h"

namespace pmecheck::diff {

/// Chaos sets the potential energy, the temperature and the pressure apart together. Finds one of the three
/// that differs while another shows that the two runs are still one, however much chaos is allowed by then.
class LoneDifferences {
 public:
  struct Found {
    const Pair* pair = nullptr;
    double allowed = 0;
  };

  /// For each step of dynamics. `sizes` are those of this step.
  std::optional<Found> add(std::span<const Pair> pairs, const TermSizes& sizes, const Roundoff& roundoff,
                           const RunInfo& run);
  /// The next run in the file may move its terms by quite other amounts.
  void beginRun() { swings_.clear(); }

 private:
  enum class Group : std::uint8_t { potential, heat, pressure, none };

  /// How far a term of the saved run has lately moved from one printed step to the next.
  struct Swing {
    std::optional<double> last;
    double size = 0;
  };

  static Group groupOf(const Pair& pair);
  void measure(std::span<const Pair> pairs);
  [[nodiscard]] std::optional<double> witnessOf(Group group) const;

  std::vector<Swing> swings_;            ///< by term
  std::array<double, 3> separations_{};  ///< by group: the largest difference so far, in swings
  /// The same with what the last digit may hide, of the groups that move at this step.
  std::array<std::optional<double>, 3> witnesses_;
};

}  // namespace pmecheck::diff
