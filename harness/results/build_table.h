#pragma once

#include "results/result.h"

namespace pmecheck::results {

/// Whether the run tried several CUDA builds, or several of any kind on one model of device.
bool hasSeveralBuilds(const RunRecord& run);

/// A row for each card, build and precision; then which build to use, and why.
Section compareBuilds(const RunRecord& run);

}  // namespace pmecheck::results
