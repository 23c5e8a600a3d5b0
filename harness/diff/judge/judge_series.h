#pragma once

#include "diff/readers/series.h"

namespace pmecheck::diff {

/// Aligns two runs by block, step and term, and judges them, holding one step of each at a time.
/// If neither has any step, there are no findings.
Comparison judgeSeries(FrameSource& saved, FrameSource& fresh, const Terms& terms,
                       const DiffOptions& options);

}  // namespace pmecheck::diff
