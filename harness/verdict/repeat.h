#pragma once

#include "verdict/verdict.h"
#include "worker/observations.h"

namespace pmecheck::verdict {

/// Holds if two runs of one job gave the same bits at every step.
Check compareRepeat(const worker::Observations& first, const worker::Observations& second);

}  // namespace pmecheck::verdict
