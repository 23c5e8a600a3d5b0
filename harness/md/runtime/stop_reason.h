#pragma once

#include "md/runtime/view.h"

namespace pmecheck::md {

/// Throws BlowUp with the step, the cause and what to try.
void throwIfStopped(const Control& control);

}  // namespace pmecheck::md
