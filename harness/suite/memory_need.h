#pragma once

#include <cstdint>

#include "md/precision.h"
#include "md/rules.h"

namespace pmecheck {

/// The bytes that a run takes on a card, its CUDA context aside: an estimate, which a test holds to what
/// a real card reports. It only explains a lack of memory; no run is refused on its word.
std::uint64_t memoryNeed(const Rules& rules, Precision precision);

}  // namespace pmecheck
