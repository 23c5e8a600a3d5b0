#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "diff/readers/kind.h"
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

// Unlike formats/amber/restart.h, these take files with NaN, with no box, or cut short: that is for the
// judge. Each source reads from `lines` for as long as it lives.
SnapshotSource readAsciiRestart(LineReader& lines);
SnapshotSource readAsciiTrajectory(LineReader& lines);
SnapshotSource readNetcdf(const Path& path);
/// Kind::restart or Kind::trajectory. Throws InputError for NetCDF that is neither.
Kind kindOfNetcdf(const Path& path);

}  // namespace pmecheck::diff
