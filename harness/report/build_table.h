#pragma once

#include "report/result.h"

namespace pmecheck {

/// Whether the run tried several CUDA builds, or several of any kind on one model of device.
bool hasRivalBuilds(const RunRecord& run);

/// A row for each card, build and precision; then which build to use, and why.
Section compareBuilds(const RunRecord& run);

}  // namespace pmecheck
