#pragma once

#include "diff/judge/comparison.h"
#include "diff/readers/snapshot.h"

namespace pmecheck::diff {

/// Restarts and trajectories, holding one frame of each at a time.
Comparison judgeSnapshots(const SnapshotSource& saved, const SnapshotSource& fresh,
                          const DiffOptions& options);

}  // namespace pmecheck::diff
