#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "md/nonbonded/pair_term.h"
#include "md/runtime/parameters.h"

// What one pair of the direct sum contributes: qq erfc(alpha r)/r and Lennard-Jones. The CPU's loop, the
// GPU's kernel and the auditor find their pairs in their own ways, and all evaluate them here.

namespace pmecheck::md {

/// The short polynomial serves alpha x cutoff up to here, which covers sander's default tolerance.
inline constexpr double kUsualScreening = 2.87;

/// The long polynomial rounds like its largest value, which at the cutoff outweighs the bare Coulomb
/// term by this much more than it does for usual settings.
inline double screeningLoss(double alphaTimesCutoff) {
  return std::pow(std::fmax(alphaTimesCutoff / kUsualScreening, 1), 3);
}

/// erf(alpha r)/r and its derivative are smooth in r^2. Up to the cutoff they are polynomials in
/// t = slope r^2 + offset. Fills the coefficients, lowest power first, and returns the slope and offset.
std::array<double, 2> fitScreening(double alpha, double cutoff, std::span<double> force,
                                   std::span<double> energy);

template <class Real>
struct PairValue {
  PairTerm<Real> elec;
  PairTerm<Real> vdw;

  [[nodiscard]] PMECHECK_SHARED Real forceOverR() const { return elec.forceOverR + vdw.forceOverR; }
};

/// The part of several pairs that depends on their distances alone.
template <class Real, std::size_t Count>
struct PairBatch {
  std::array<Real, Count> inverseR;
  std::array<Real, Count> erfForce;
  std::array<Real, Count> erfEnergy;

  /// Pair k, if it has no Lennard-Jones term.
  [[nodiscard]] PMECHECK_SHARED PairValue<Real> at(std::size_t k, Real qq) const {
    const Real inverse = inverseR[k];
    // Only a negative zero is added for free.
    return {{qq * (inverse * inverse * inverse - erfForce[k]), qq * (inverse - erfEnergy[k])},
            {-Real{0}, -Real{0}}};
  }
};

/// Its polynomials are right to the rounding of Real. The usual one has short ones and plain Lennard-Jones,
/// and the general one takes all other settings. A Value is a Real, or several in a vector register.
template <class Real, bool IsGeneral>
class PairEvaluator {
 public:
  static constexpr bool kIsGeneral = IsGeneral;
  static constexpr int kShortest = sizeof(Real) == sizeof(float) ? 13 : 22;
  static constexpr int kLongest = sizeof(Real) == sizeof(float) ? 28 : 38;
  static constexpr int kTerms = IsGeneral ? kLongest : kShortest;

  PairEvaluator() = default;
  PairEvaluator(double alpha, double cutoff, double switchDistance)
      : cutoff2_(static_cast<Real>(cutoff * cutoff)), extended_(switchDistance, cutoff) {
    std::array<double, kTerms> force{};
    std::array<double, kTerms> energy{};
    // More terms than the screening needs would only add their rounding.
    const std::size_t used = alpha * cutoff <= kUsualScreening ? kShortest : kTerms;
    const auto [slope, offset] =
        fitScreening(alpha, cutoff, std::span(force).first(used), std::span(energy).first(used));
    slope_ = static_cast<Real>(slope);
    offset_ = static_cast<Real>(offset);
    for (std::size_t k = 0; k < kTerms; ++k) {
      force_[k] = static_cast<Real>(force[k]);
      energy_[k] = static_cast<Real>(energy[k]);
    }
  }

  [[nodiscard]] PMECHECK_SHARED Real squaredCutoff() const {
    return PMECHECK_INJECT(squaredCutoff, cutoff2_);
  }

  /// Takes several r^2 at once, since a processor needs the polynomials' chains interleaved. Values beyond
  /// the cutoff mean nothing, and nor do energies that were not asked for.
  template <bool WithEnergies, class Value, std::size_t Count>
  [[nodiscard]] PMECHECK_SHARED PairBatch<Value, Count> evaluate(const std::array<Value, Count>& r2) const {
    PairBatch<Value, Count> batch{};
    for (std::size_t k = 0; k < Count; ++k) {
      batch.inverseR[k] = inverseSqrt(r2[k]);
    }
    screen<WithEnergies>(r2, batch);
    return batch;
  }

  /// The same in place, for a caller that has taken the roots while it worked out the distances.
  template <bool WithEnergies, class Value, std::size_t Count>
  PMECHECK_SHARED void screen(const std::array<Value, Count>& r2, PairBatch<Value, Count>& batch) const {
    polynomial(force_, r2, batch.erfForce);
    if constexpr (WithEnergies) {
      polynomial(energy_, r2, batch.erfEnergy);
    }
  }

  /// Only the general evaluator reads the quartic.
  template <class Value>
  [[nodiscard]] PMECHECK_SHARED PairTerm<Value> lennardJones(LennardJonesForce<Value> lj, Value quartic,
                                                             Value r2, Value inverseR) const {
    if constexpr (IsGeneral) {
      return extended_.at(lj, quartic, r2, inverseR);
    } else {
      return lj.at(inverseR);
    }
  }
  [[nodiscard]] const ExtendedLennardJones<Real>& extended() const { return extended_; }

 private:
  template <class Value, std::size_t Count>
  PMECHECK_SHARED void polynomial(const std::array<Real, kTerms>& coefficients,
                                  const std::array<Value, Count>& r2,
                                  std::array<Value, Count>& results) const {
    std::array<Value, Count> t{};
    std::array<Value, Count> values{};
    for (std::size_t k = 0; k < Count; ++k) {
      t[k] = slope_ * PMECHECK_INJECT(screenedDistance, r2[k]) + offset_;
      values[k] = coefficients[kTerms - 1];
    }
    PMECHECK_UNROLL
    for (std::size_t term = 2; term <= kTerms; ++term) {
      for (std::size_t k = 0; k < Count; ++k) {
        values[k] = values[k] * t[k] + coefficients[kTerms - term];
      }
    }
    for (std::size_t k = 0; k < Count; ++k) {
      results[k] = values[k];
    }
  }

  Real slope_{};
  Real offset_{};
  std::array<Real, kTerms> force_{};
  std::array<Real, kTerms> energy_{};
  Real cutoff2_{};
  ExtendedLennardJones<Real> extended_;
};

/// The evaluator of a run.
template <class Real>
class ChosenEvaluator {
 public:
  explicit ChosenEvaluator(const Parameters& params)
      : isUsual_(params.alpha * params.cutoff <= kUsualScreening && params.switchDistance == 0 &&
                 !params.hasQuartics) {
    if (isUsual_) {
      usual_ = {params.alpha, params.cutoff, 0};
    } else {
      general_ = {params.alpha, params.cutoff, params.switchDistance};
    }
  }

  template <class Use>
  void visit(const Use& use) const {
    isUsual_ ? use(usual_) : use(general_);
  }

 private:
  bool isUsual_;
  PairEvaluator<Real, false> usual_;
  PairEvaluator<Real, true> general_;
};

}  // namespace pmecheck::md
