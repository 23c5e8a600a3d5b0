#pragma once

#include <cstdint>

#include "md/runtime/parameters.h"
#include "system/precision.h"

namespace pmecheck::devices {

/// The bytes that a run takes on a card, its CUDA context aside: an estimate, which a test holds to what
/// a real card reports. It only explains a lack of memory; no run is refused on its word.
std::uint64_t memoryNeed(const md::Parameters& params, Precision precision);

}  // namespace pmecheck::devices
