#include "audit/frames/factor_fit.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

namespace pmecheck::audit {
namespace {

using Matrix = std::vector<std::vector<double>>;

/// Of a symmetric positive matrix, in place. Terms that are alike to rounding get a huge variance.
void invert(Matrix& a) {
  const std::size_t n = a.size();
  for (std::size_t k = 0; k < n; ++k) {
    a[k][k] *= 1 + 1e-12;
  }
  for (std::size_t k = 0; k < n; ++k) {
    const double pivot = 1 / std::exchange(a[k][k], 1);
    std::ranges::for_each(a[k], [&](double& value) { value *= pivot; });
    for (std::size_t row = 0; row < n; ++row) {
      const double times = row == k ? 0 : std::exchange(a[row][k], 0);
      for (std::size_t column = 0; column < n; ++column) {
        a[row][column] -= times * a[k][column];
      }
    }
  }
}

double product(const Vectors& a, const Vectors& b, std::span<const double> noise) {
  double total = 0;
  for (std::size_t atom = 0; atom < a.size(); ++atom) {
    total += dot(a[atom], b[atom]) / (noise[atom] * noise[atom]);
  }
  return total;
}

}  // namespace

double Estimator::of(const Vectors& errors) const {
  return std::transform_reduce(weights.begin(), weights.end(), errors.begin(), 0.0, std::plus{},
                               [](const Vec3d& weight, const Vec3d& error) { return dot(weight, error); });
}

std::vector<Estimator> estimatorsFor(std::span<const ExpectedFrame::ForceTerm> terms,
                                     std::span<const double> noise) {
  // A term that is lost in the noise, as in a perfect crystal, has no shape to fit.
  std::vector<Estimator> estimators;
  for (const ExpectedFrame::ForceTerm& term : terms) {
    if (product(term.forces, term.forces, noise) > static_cast<double>(noise.size())) {
      estimators.push_back({&term, Vectors(noise.size())});
    }
  }
  const std::size_t n = estimators.size();
  Matrix covariance(n, std::vector<double>(n));
  for (std::size_t k = 0; k < n; ++k) {
    for (std::size_t m = 0; m <= k; ++m) {
      covariance[k][m] = covariance[m][k] =
          product(estimators[k].term->forces, estimators[m].term->forces, noise);
    }
  }
  invert(covariance);
  for (std::size_t k = 0; k < n; ++k) {
    Vectors& weights = estimators[k].weights;
    estimators[k].noise = std::sqrt(covariance[k][k]);
    for (std::size_t m = 0; m < n; ++m) {
      const Vectors& forces = estimators[m].term->forces;
      for (std::size_t atom = 0; atom < weights.size(); ++atom) {
        weights[atom] += forces[atom] * covariance[k][m];
      }
    }
    for (std::size_t atom = 0; atom < weights.size(); ++atom) {
      weights[atom] = weights[atom] * (1 / (noise[atom] * noise[atom]));
    }
  }
  return estimators;
}

FactorFit fitFactors(std::span<const ExpectedFrame::ForceTerm> terms, const Vectors& errors,
                     std::span<const double> noise, std::span<const double> systematic) {
  const double whole = product(errors, errors, noise);
  FactorFit fit{.unexplained = 1};
  for (const Estimator& estimator : estimatorsFor(terms, noise)) {
    const Vectors& forces = estimator.term->forces;
    Factor factor{estimator.term->stage, estimator.of(errors), estimator.noise, estimator.term->bias};
    // The atoms' systematic errors may all push one way.
    for (std::size_t atom = 0; atom < errors.size(); ++atom) {
      factor.systematic += norm(estimator.weights[atom]) * systematic[atom];
    }
    factor.explained = factor.value * factor.value * product(forces, forces, noise) / whole;
    fit.unexplained -= factor.value * product(forces, errors, noise) / whole;
    fit.factors.push_back(std::move(factor));
  }
  return fit;
}

const Factor* FactorFit::culprit() const {
  const auto share = [](const Factor& f) { return std::abs(f.value) > f.budget() ? f.explained : 0; };
  const auto most = std::ranges::max_element(factors, {}, share);
  return unexplained < 0.5 && most != factors.end() && share(*most) > 0 ? &*most : nullptr;
}

std::string describe(const Factor& factor) {
  return fmt::format("{} is off by a constant factor, 1 {} {:.3g}", factor.stage,
                     factor.value < 0 ? '-' : '+', std::abs(factor.value));
}

}  // namespace pmecheck::audit
