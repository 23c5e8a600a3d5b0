#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "diff/readers/number.h"

namespace pmecheck::diff {

/// Three values for each atom. One that is not a number, or overflowed its column, is not finite.
struct Vectors {
  std::vector<double> values;
  double unit = 0;  ///< what one in the last digit is worth
};

/// One frame of a restart or trajectory, in Amber's units.
struct Snapshot {
  std::optional<Number> time;
  Vectors positions;
  Vectors velocities;
  Vectors forces;
  Vectors box;  ///< three lengths, and perhaps three angles
  bool isCutShort = false;
};

/// Fills in the next frame, or returns false.
using SnapshotSource = std::function<bool(Snapshot&)>;

}  // namespace pmecheck::diff
