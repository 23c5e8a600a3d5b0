#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "md/nonbonded/pair_checksum.h"
#include "md/runtime/injection_point.h"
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
  std::vector<Real> quartics;  ///< the c of -c/r^4
  std::vector<int> hasTerms;   ///< by type

  LennardJonesTable(std::span<const LennardJones> pairs, std::span<const double> ownQuartics, int typeCount)
      : quartics(ownQuartics.begin(), ownQuartics.end()), hasTerms(typeCount) {
    quartics.resize(pairs.size());
    forces.reserve(pairs.size());
    for (const LennardJones& pair : pairs) {
      hasTerms[forces.size() / typeCount] |=
          pair.a != 0 || pair.b != 0 || quartics[forces.size()] != 0 ? 1 : 0;
      forces.push_back(LennardJonesForce<Real>::of(pair));
    }
  }
};

/// A type that holds several values has its own.
template <class Real>
PMECHECK_SHARED Real select(bool condition, Real ifSo, Real ifNot) {
  return condition ? ifSo : ifNot;
}

/// Lennard-Jones with a term in r^-4 (Li and Merz, J. Chem. Theory Comput. 10, 289), or with its force
/// switched off towards the cutoff (Steinbach and Brooks, J. Comput. Chem. 15, 667).
template <class Real>
class ExtendedLennardJones {
 public:
  ExtendedLennardJones() = default;
  ExtendedLennardJones(double start, double cutoff) {
    if (start > 0) {
      const double cubes = std::pow(start / cutoff, 3);
      squaredStart_ = static_cast<Real>(start * start);
      outer_ = {static_cast<Real>(1 / (1 - cubes * cubes)),
                static_cast<Real>(1 / (1 - cubes)),
                static_cast<Real>(std::pow(cutoff, -6)),
                static_cast<Real>(std::pow(cutoff, -3)),
                0,
                0};
      inner_.repulsionShift = static_cast<Real>(std::pow(start * cutoff, -6));
      inner_.attractionShift = static_cast<Real>(std::pow(start * cutoff, -3));
    }
  }

  template <class Value>
  [[nodiscard]] PMECHECK_SHARED PairTerm<Value> at(LennardJonesForce<Value> lj, Value quartic, Value r2,
                                                   Value inverseR) const {
    // Field by field, or the loops around this would not become vector code.
    const auto isOuter = r2 > squaredStart_;
    const Zone inner = inner_;
    const Zone outer = outer_;
    const auto of = [&](Real Zone::* field) { return select(isOuter, outer.*field, inner.*field); };
    const Value inverseR2 = inverseR * inverseR;
    const Value inverseR3 = inverseR2 * inverseR;
    const Value inverseR6 = inverseR3 * inverseR3;
    const Value sixth = inverseR6 - of(&Zone::sixthAtCutoff);
    const Value third = inverseR3 - of(&Zone::thirdAtCutoff);
    const Value repulsion = of(&Zone::repulsionGain) * sixth;
    const Value attraction = PMECHECK_INJECT(switchedAttraction, of(&Zone::attractionGain)) * third;
    return {(lj.repulsion * repulsion * inverseR6 - lj.attraction * attraction * inverseR3) * inverseR2 -
                4 * PMECHECK_INJECT(quartic, quartic) * inverseR6,
            (lj.repulsion * (repulsion * sixth - of(&Zone::repulsionShift)) -
             2 * lj.attraction * (attraction * third - of(&Zone::attractionShift))) *
                    static_cast<Real>(1.0 / 12) -
                quartic * inverseR2 * inverseR2};
  }

  /// How much larger than the plain terms those are that it subtracts.
  template <class Value>
  [[nodiscard]] Value gainAt(Value r2) const {
    return select(r2 > squaredStart_, 2 * outer_.attractionGain, Real{1});
  }

 private:
  struct Zone {
    Real repulsionGain = 1;
    Real attractionGain = 1;
    Real sixthAtCutoff = 0;
    Real thirdAtCutoff = 0;
    Real repulsionShift = 0;
    Real attractionShift = 0;
  };

  Real squaredStart_ = std::numeric_limits<Real>::max();
  Zone inner_;
  Zone outer_;
};

PMECHECK_SHARED PairTerm<double> lennardJones(const LennardJones& lj, double inverseR) {
  return LennardJonesForce<double>::of(lj).at(inverseR);
}

}  // namespace pmecheck::md
