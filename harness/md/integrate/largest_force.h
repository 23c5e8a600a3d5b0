#pragma once

#include <cstdint>

#include "md/nonbonded/site.h"

namespace pmecheck::md {

/// A force's largest component and its atom as one number, whose maximum is the largest force, on the
/// first atom that has it.
PMECHECK_SHARED std::uint64_t packForceAndAtom(float force, int atom) {
  return std::uint64_t{sameBits<std::uint32_t>(force)} << 32U | ~static_cast<std::uint32_t>(atom);
}
inline float unpackForce(std::uint64_t packed) {
  return sameBits<float>(static_cast<std::uint32_t>(packed >> 32U));
}
inline int unpackAtom(std::uint64_t packed) { return static_cast<int>(~static_cast<std::uint32_t>(packed)); }

}  // namespace pmecheck::md
