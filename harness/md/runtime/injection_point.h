#pragma once

// PMECHECK_INJECT(name, value, context...) is the value and nothing more. It marks where the programs of
// ctest/faults, which alone are built with PMECHECK_INJECT_FAULTS, can spoil that value on purpose.

#ifdef PMECHECK_INJECT_FAULTS
#include "faults/actions.h"
#else
#define PMECHECK_INJECT(name, value, ...) (value)  // NOLINT(cppcoreguidelines-macro-usage): drops the context
#endif
