#pragma once

#include "outputs/comparison.h"
#include "outputs/snapshot.h"

namespace pmecheck {

/// Restarts and trajectories, holding one frame of each at a time.
Comparison judgeSnapshots(const SnapshotSource& saved, const SnapshotSource& fresh,
                          const DiffOptions& options);

}  // namespace pmecheck
