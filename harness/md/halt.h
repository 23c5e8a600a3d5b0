#pragma once

#include "md/view.h"

namespace pmecheck {

/// Throws BlowUp with the step, the cause and what to try.
void throwIfHalted(const Control& control);

}  // namespace pmecheck
