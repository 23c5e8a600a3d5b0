#pragma once

#include <string>

#include "results/result.h"

namespace pmecheck::report {

/// One paragraph for each card on which a fault was found and placed: the card, the part, how often, under
/// what conditions, and how to see it again. Empty if there is none.
std::string formatForVendor(const results::RunRecord& run);

}  // namespace pmecheck::report
