#pragma once

#include "diff/readers/kind.h"
#include "diff/readers/snapshot.h"

namespace pmecheck::diff {

// Unlike formats/amber/restart.h, these take files with NaN, with no box, or cut short: that is for the
// judge. Each source reads from `lines` for as long as it lives.

SnapshotSource readAsciiRestart(LineReader& lines);
SnapshotSource readAsciiTrajectory(LineReader& lines);

/// Kind::restart or Kind::trajectory. Throws InputError for NetCDF that is neither.
Kind kindOfNetcdf(const Path& path);
SnapshotSource readNetcdf(const Path& path);

}  // namespace pmecheck::diff
