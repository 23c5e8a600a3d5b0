#pragma once

#include <map>

#include "audit/frames/factor_fit.h"

// The mean of each term's factor over a run. It is far sharper than one frame's.

namespace pmecheck::audit {

/// One frame's estimate of one term's factor.
struct FactorSample {
  Factor factor;                  ///< its systematic part is what all atoms of a kind may share
  double unshared = 0;            ///< a bound on the other errors that last from frame to frame
  std::optional<double> fromFit;  ///< what the engine's fit for erfc can add, if that was worked out
  std::vector<double> residuals;  ///< by atom: what its error, less the fitted factors, adds to the estimate
  std::vector<double> variances;  ///< by atom: the square of what its noise could add
};

/// Errors along the constraints move no atom, and are left out. What depends only on the structure of the
/// whole is worked out for the first frame alone.
std::vector<FactorSample> sampleFactors(const ForceField& field, const ExpectedFrame& expected,
                                        const Vectors& errors, std::span<const double> noise, bool isFirst);

class RunFactors {
 public:
  void add(const FactorSample& sample);

  /// The noise of each is what the run's own errors show, and never more than the arithmetic allows.
  [[nodiscard]] std::vector<Factor> means() const;

 private:
  /// Weighted with the inverse square of each sample's noise.
  struct Sums {
    double weight = 0;
    double shared = 0;
    double unshared = 0;
    std::optional<double> fromFit;
    std::vector<std::pair<double, double>> weightsAndValues;
    std::vector<double> residuals;
    std::vector<double> variances;
  };

  std::map<std::string, Sums> byStage_;
};

}  // namespace pmecheck::audit
