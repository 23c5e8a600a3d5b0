#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "diff/readers/kind.h"
#include "diff/readers/number.h"

namespace pmecheck::diff {

/// Three values for each atom. One that is not a number, or overflowed its column, is not finite.
struct Vectors {
  std::vector<double> values;
  double unit = 0;  ///< what one in the last digit is worth
};

/// One value for each atom.
struct AtomColumn {
  std::string name;
  Vectors numbers;
  bool isLabel = false;  ///< such as the atom's type, which rounding does not change
};

/// One frame of a restart or trajectory, in Amber's units; or of a dump, in any.
struct Snapshot {
  std::optional<Number> time;
  Vectors positions;
  Vectors velocities;
  Vectors forces;
  Vectors box;  ///< three lengths, and perhaps three angles
  bool isCutShort = false;
  // Only in a dump.
  std::optional<std::int64_t> step;
  std::size_t atoms = 0;
  std::vector<double> ids;          ///< rising
  std::vector<AtomColumn> columns;  ///< in the order of their names
};

/// Fills in the next frame, or returns false.
using SnapshotSource = std::function<bool(Snapshot&)>;

// Unlike formats/amber/restart.h, these take files with NaN, with no box, or cut short: that is for the
// judge. Each source reads from `lines` for as long as it lives.
SnapshotSource readAsciiRestart(LineReader& lines);
SnapshotSource readAsciiTrajectory(LineReader& lines);
SnapshotSource readNetcdf(const Path& path);
/// With the atoms in the order of their ids, if they have any.
SnapshotSource readDump(const Path& path);
/// Puts atom `order[i]` in place i.
void reorder(Snapshot& snapshot, std::span<const std::size_t> order);
/// Kind::restart or Kind::trajectory. Throws InputError for NetCDF that is neither.
Kind kindOfNetcdf(const Path& path);

}  // namespace pmecheck::diff
