#pragma once

#include <cstdint>

#include "md/nonbonded/site.h"

namespace pmecheck::md {

/// A force's largest component and its atom as one number, which is greatest for the first of the most
/// pulled.
PMECHECK_SHARED std::uint64_t makePeak(float force, int atom) {
  return std::uint64_t{sameBits<std::uint32_t>(force)} << 32U | ~static_cast<std::uint32_t>(atom);
}
inline float forceOfPeak(std::uint64_t peak) {
  return sameBits<float>(static_cast<std::uint32_t>(peak >> 32U));
}
inline int atomOfPeak(std::uint64_t peak) { return static_cast<int>(~static_cast<std::uint32_t>(peak)); }

}  // namespace pmecheck::md
