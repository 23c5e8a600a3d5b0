#pragma once

#include "md/runtime/parameters.h"
#include "md/runtime/state.h"
#include "system/energies.h"

namespace pmecheck::md {

/// The numbers that sander prints for a step.
Energies energiesOf(const Parameters& params, const StepRecord& record);

}  // namespace pmecheck::md
