#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "system/vec3.h"

namespace pmecheck::md {

/// E = a/r^12 - b/r^6
struct LennardJones {
  double a = 0;
  double b = 0;
};

template <class Real>
struct PairTerm {
  Real forceOverR{};  ///< times the vector from j to i, this is the force on i
  Real energy{};
};

/// Lennard-Jones as the pair loops hold it, with 12 a and 6 b.
template <class Real>
struct alignas(2 * sizeof(Real)) LennardJonesForce {
  Real repulsion{};
  Real attraction{};

  PMECHECK_SHARED static LennardJonesForce of(const LennardJones& lj) {
    return {static_cast<Real>(12 * lj.a), static_cast<Real>(6 * lj.b)};
  }

  [[nodiscard]] PMECHECK_SHARED PairTerm<Real> at(Real inverseR) const {
    const Real inverseR2 = inverseR * inverseR;
    const Real inverseR4 = inverseR2 * inverseR2;
    const Real inverseR6 = inverseR4 * inverseR2;
    return {(repulsion * inverseR6 - attraction) * (inverseR4 * inverseR4),
            (repulsion * inverseR6 - 2 * attraction) * inverseR6 * static_cast<Real>(1.0 / 12)};
  }
};

/// The same for every two types, row by row.
template <class Real>
struct LennardJonesTable {
  std::vector<LennardJonesForce<Real>> forces;
  std::vector<int> hasTerms;  ///< by type

  LennardJonesTable(std::span<const LennardJones> pairs, int typeCount) : hasTerms(typeCount) {
    forces.reserve(pairs.size());
    for (const LennardJones& pair : pairs) {
      hasTerms[forces.size() / typeCount] |= pair.a != 0 || pair.b != 0 ? 1 : 0;
      forces.push_back(LennardJonesForce<Real>::of(pair));
    }
  }
};

PMECHECK_SHARED PairTerm<double> lennardJones(const LennardJones& lj, double inverseR) {
  return LennardJonesForce<double>::of(lj).at(inverseR);
}

/// Which pairs a step found within the cutoff. The checksum is the sum of the products of their
/// atoms' keys, so a comparison can tell exactly which pair is missing.
struct PairChecksum {
  std::uint64_t count = 0;
  std::uint64_t checksum = 0;

  bool operator==(const PairChecksum&) const = default;

  /// 29 bits, ending in 0001: the sum of up to eight keys also counts them in its last four bits.
  PMECHECK_SHARED static std::uint32_t key(int atom) {
    std::uint32_t bits = static_cast<std::uint32_t>(atom + 1) * 0x9E37'79B1U;
    bits = (bits ^ (bits >> 15U)) * 0x85EB'CA77U;
    return ((bits >> 3U) & ~15U) | 1U;
  }

  PMECHECK_SHARED void add(std::uint32_t atomKey, std::uint32_t sumOfPartnerKeys) {
    count += sumOfPartnerKeys & 15U;
    checksum += std::uint64_t{atomKey} * sumOfPartnerKeys;
  }
};

}  // namespace pmecheck::md
