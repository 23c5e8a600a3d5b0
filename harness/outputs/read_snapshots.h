#pragma once

#include "outputs/kind.h"
#include "outputs/snapshot.h"

namespace pmecheck {

// Unlike formats/restart.h, these take files with NaN, with no box, or cut short: that is for the judge.
// Each source reads from `lines` for as long as it lives.

SnapshotSource readAsciiRestart(LineReader& lines);
SnapshotSource readAsciiTrajectory(LineReader& lines);

/// Kind::restart or Kind::trajectory. Throws InputError for NetCDF that is neither.
Kind kindOfNetcdf(const Path& path);
SnapshotSource readNetcdf(const Path& path);

}  // namespace pmecheck
