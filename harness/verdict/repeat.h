#pragma once

#include "verdict/verdict.h"
#include "worker/observations.h"

namespace pmecheck {

/// Holds if two runs of one job gave the same bits at every step.
Check compareRepeat(const Observations& first, const Observations& second);

}  // namespace pmecheck
