#pragma once

#include "audit/pairs/simd.h"
#include "md/nonbonded/pair_evaluator.h"

namespace pmecheck::audit {

/// The pairs of one atom with as many others as a register holds.
template <class Real>
struct SimdPairs {
  SimdVec3<Real> separations;
  Simd<Real> squares = 1;  ///< beyond the cutoff for an atom that is no partner
  Simd<Real> inverseR;
  Simd<Real> erfForce;
  Simd<Real> erfEnergy;

  [[nodiscard]] md::PairTerm<Simd<Real>> coulomb(const Simd<Real>& qq) const {
    return md::PairBatch<Simd<Real>, 1>{{inverseR}, {erfForce}, {erfEnergy}}.at(0, qq).elec;
  }
};

/// So many polynomials fill the processor's pipeline.
inline constexpr std::size_t kEvaluatedTogether = 6;

/// Fills in what follows from the squares. There must be room for kEvaluatedTogether more.
template <bool WithEnergies, class Evaluator, class Pairs>
void evaluateEach(const Evaluator& evaluator, Pairs* all, std::size_t count) {
  for (Pairs* pairs = all; pairs < all + count; pairs += kEvaluatedTogether) {
    std::array<decltype(pairs->squares), kEvaluatedTogether> squares;
    for (std::size_t k = 0; k < kEvaluatedTogether; ++k) {
      squares[k] = pairs[k].squares;
    }
    const auto batch = evaluator.template evaluate<WithEnergies>(squares);
    for (std::size_t k = 0; k < kEvaluatedTogether; ++k) {
      pairs[k].inverseR = batch.inverseR[k];
      pairs[k].erfForce = batch.erfForce[k];
      pairs[k].erfEnergy = WithEnergies ? batch.erfEnergy[k] : 0;
    }
  }
}

/// The Lennard-Jones coefficients between one atom and several.
template <class Real>
struct LennardJonesRow {
  const md::LennardJonesForce<Real>* forces;  ///< by the partner's type
  const Real* quartics;

  LennardJonesRow(const md::LennardJonesTable<Real>& table, int type)
      : forces(&table.forces[type * table.hasTerms.size()]),
        quartics(&table.quartics[type * table.hasTerms.size()]) {}

  using Types = std::array<int, Simd<Real>::kCount>;

  [[nodiscard]] md::LennardJonesForce<Simd<Real>> forcesFor(const Types& types) const {
    return {Simd<Real>::fill([&](int lane) { return forces[types[lane]].repulsion; }),
            Simd<Real>::fill([&](int lane) { return forces[types[lane]].attraction; })};
  }
  [[nodiscard]] Simd<Real> quarticsFor(const Types& types) const {
    return Simd<Real>::fill([&](int lane) { return quartics[types[lane]]; });
  }
};

}  // namespace pmecheck::audit
