#pragma once

#include "base/line_reader.h"
#include "diff/judge/comparison.h"
#include "diff/readers/snapshot.h"

// One function for each shape of output. Each holds one step, frame or line of both files at a time.

namespace pmecheck::diff {

/// Aligns two runs by block, step and term. If neither has any step, there are no findings.
Comparison judgeSeries(StepSource& saved, StepSource& fresh, const Terms& terms, const DiffOptions& options);

/// Restarts and trajectories.
Comparison judgeSnapshots(const SnapshotSource& saved, const SnapshotSource& fresh,
                          const DiffOptions& options);

/// In the lines of a dif, line numbers mean nothing.
enum class TextExtent : std::uint8_t { whole, excerpt };

/// Text of no known kind, number by number. Text without numbers has no findings unless its words differ.
Comparison judgeText(LineReader& saved, LineReader& fresh, const DiffOptions& options,
                     TextExtent extent = TextExtent::whole);

}  // namespace pmecheck::diff
