#pragma once

#include "triage/test_log.h"

namespace pmecheck {

/// Judges two outputs by the lines in which they differ.
Comparison judgeDif(const Dif& dif);

}  // namespace pmecheck
