#pragma once

#include "audit/frames/expected_frame.h"

namespace pmecheck::audit {

/// By how much of itself a term is too large, and how much of that rounding can explain.
struct Factor {
  std::string stage;
  double value = 0;
  double noise = 0;       ///< shrinks in a mean over frames
  double systematic = 0;  ///< does not
  double explained = 0;   ///< the share of the squared errors that this much of this term amounts to

  [[nodiscard]] double budget() const { return noise + systematic; }
};

struct FactorFit {
  std::vector<Factor> factors;
  double unexplained = 0;  ///< the share of the squared errors that no factors explain

  /// The term to blame, if the factors explain most of the error and one is beyond its budget.
  [[nodiscard]] const Factor* culprit() const;
};

/// The weighted sum of the atoms' errors that gives one term's factor, whatever the factors of the others.
struct Estimator {
  const ExpectedFrame::ForceTerm* term = nullptr;
  Vectors weights;
  double noise = 0;

  [[nodiscard]] double of(const Vectors& errors) const;
};

/// By least squares, weighted with each atom's noise.
std::vector<Estimator> estimatorsFor(std::span<const ExpectedFrame::ForceTerm> terms,
                                     std::span<const double> noise);

/// Fits the errors with a factor on each term, all at once.
/// The noise averages out over atoms, so this sees a factor far below that of any one.
FactorFit fitFactors(std::span<const ExpectedFrame::ForceTerm> terms, const Vectors& errors,
                     std::span<const double> noise, std::span<const double> systematic);

/// "Lennard-Jones is off by a constant factor, 1 + 0.01"
std::string describe(const Factor& factor);

}  // namespace pmecheck::audit
