#pragma once

#include <string>

#include "verdict/blame.h"

namespace pmecheck::results {

/// "71 C, core 1755 MHz, memory 2619 MHz", as far as that is known.
std::string describeConditions(const verdict::Blame& blame);

}  // namespace pmecheck::results
