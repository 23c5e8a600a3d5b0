#pragma once

#include <optional>
#include <span>
#include <string>

#include "diff/judge/allowance.h"

namespace pmecheck::diff {

/// Holds the new run to the sums that the saved one is seen to obey. They hold after the two have parted,
/// too.
class EnergySums {
 public:
  /// Says where a sum fails, or nothing.
  std::optional<std::string> check(const PrintedStep& frame, const RunInfo& run, const Terms& terms,
                                   std::span<const Pair> pairs, const Roundoff& roundoff);

 private:
  /// For a log without the kinetic energy: what the total has beyond the other terms goes with the
  /// temperature.
  bool followsTemperature(std::span<const Pair> pairs, const Roundoff& roundoff);

  double heatCapacity_ = 0;
  int confirmations_ = 0;  ///< of that; below 0 once the saved run has shown another
};

}  // namespace pmecheck::diff
