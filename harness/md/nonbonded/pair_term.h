#pragma once

#include <array>
#include <cstddef>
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

/// erf(alpha r)/r and its derivative are smooth in r^2. Up to the cutoff they are polynomials in
/// t = slope r^2 + offset, to the rounding of Real; this is what erfc costs in the pair loop.
template <class Real, int Terms>
struct Screening {
  Real slope{};
  Real offset{};
  std::array<Real, Terms> force{};
  std::array<Real, Terms> energy{};
};

/// The short polynomial serves alpha x cutoff up to here, which covers sander's default tolerance.
inline constexpr double kUsualScreening = 2.87;

/// The long polynomial rounds like its largest value, which at the cutoff outweighs the bare Coulomb
/// term by this much more than it does for usual settings.
inline double screeningLoss(double alphaTimesCutoff) {
  return std::pow(std::fmax(alphaTimesCutoff / kUsualScreening, 1), 3);
}

/// Fills the coefficients, lowest power first, and returns the slope and offset.
std::array<double, 2> fitScreening(double alpha, double cutoff, std::span<double> force,
                                   std::span<double> energy);

template <class Real, int Terms>
Screening<Real, Terms> makeScreening(double alpha, double cutoff) {
  Screening<double, Terms> exact;
  const auto [slope, offset] = fitScreening(alpha, cutoff, exact.force, exact.energy);
  Screening<Real, Terms> rounded{static_cast<Real>(slope), static_cast<Real>(offset)};
  for (std::size_t k = 0; k < Terms; ++k) {
    rounded.force[k] = static_cast<Real>(exact.force[k]);
    rounded.energy[k] = static_cast<Real>(exact.energy[k]);
  }
  return rounded;
}

/// The screening polynomial of a run, at the shortest length that is good enough.
template <class Real>
class Screenings {
 public:
  Screenings(double alpha, double cutoff) : isUsual_(alpha * cutoff <= kUsualScreening) {
    if (isUsual_) {
      usual_ = makeScreening<Real, kUsualTerms>(alpha, cutoff);
    } else {
      strong_ = makeScreening<Real, kStrongTerms>(alpha, cutoff);
    }
  }

  template <class Use>
  void visit(const Use& use) const {
    isUsual_ ? use(usual_) : use(strong_);
  }

 private:
  static constexpr int kUsualTerms = sizeof(Real) == sizeof(float) ? 13 : 22;
  static constexpr int kStrongTerms = sizeof(Real) == sizeof(float) ? 28 : 38;

  bool isUsual_;
  Screening<Real, kUsualTerms> usual_;
  Screening<Real, kStrongTerms> strong_;
};

/// One of the two polynomials, at several r^2 at once: a processor needs their chains interleaved.
template <class Real, int Terms, std::size_t Count>
PMECHECK_SHARED std::array<Real, Count> polynomial(const Screening<Real, Terms>& screening,
                                                   const std::array<Real, std::size_t{Terms}>& coefficients,
                                                   const std::array<Real, Count>& r2) {
  std::array<Real, Count> t{};
  std::array<Real, Count> values{};
  for (std::size_t k = 0; k < Count; ++k) {
    t[k] = screening.slope * r2[k] + screening.offset;
    values[k] = coefficients[Terms - 1];
  }
  PMECHECK_UNROLL
  for (std::size_t term = 2; term <= Terms; ++term) {
    for (std::size_t k = 0; k < Count; ++k) {
      values[k] = values[k] * t[k] + coefficients[Terms - term];
    }
  }
  return values;
}

/// qq erfc(alpha r)/r, from the polynomials' values at an r within the cutoff.
template <class Real>
PMECHECK_SHARED PairTerm<Real> screenedCoulomb(const PairTerm<Real>& smooth, Real qq, Real inverseR) {
  return {qq * (inverseR * inverseR * inverseR - smooth.forceOverR), qq * (inverseR - smooth.energy)};
}

template <class Real, int Terms>
PMECHECK_SHARED PairTerm<Real> screenedCoulomb(const Screening<Real, Terms>& screening, Real qq, Real r2,
                                               Real inverseR) {
  const std::array at{r2};
  return screenedCoulomb<Real>(
      {polynomial(screening, screening.force, at)[0], polynomial(screening, screening.energy, at)[0]}, qq,
      inverseR);
}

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
