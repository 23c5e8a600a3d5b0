#include "audit/frames/factor_fit.h"

#include <fmt/format.h>

#include <algorithm>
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

}  // namespace

FactorFit fitFactors(std::span<const ExpectedFrame::ForceTerm> terms, const Vectors& errors,
                     std::span<const double> noise, std::span<const double> systematic) {
  const auto product = [&](const Vectors& a, const Vectors& b) {
    double total = 0;
    for (std::size_t atom = 0; atom < a.size(); ++atom) {
      total += dot(a[atom], b[atom]) / (noise[atom] * noise[atom]);
    }
    return total;
  };
  // A term that is lost in the noise, as in a perfect crystal, has no shape to fit.
  std::vector<const ExpectedFrame::ForceTerm*> fitted;
  std::vector<double> squares;
  for (const ExpectedFrame::ForceTerm& term : terms) {
    if (const double square = product(term.forces, term.forces);
        square > static_cast<double>(errors.size())) {
      fitted.push_back(&term);
      squares.push_back(square);
    }
  }
  const std::size_t n = fitted.size();
  Matrix covariance(n, std::vector<double>(n));
  std::vector<double> projections(n);
  for (std::size_t k = 0; k < n; ++k) {
    projections[k] = product(fitted[k]->forces, errors);
    for (std::size_t m = 0; m <= k; ++m) {
      covariance[k][m] = covariance[m][k] =
          m == k ? squares[k] : product(fitted[k]->forces, fitted[m]->forces);
    }
  }
  invert(covariance);

  const double whole = product(errors, errors);
  FactorFit fit{.unexplained = 1};
  for (std::size_t k = 0; k < n; ++k) {
    Factor factor{fitted[k]->stage, 0, std::sqrt(covariance[k][k]), fitted[k]->bias};
    for (std::size_t m = 0; m < n; ++m) {
      factor.value += covariance[k][m] * projections[m];
    }
    // The estimate is a weighted sum of the atoms' errors; their systematic parts may all push one way.
    for (std::size_t atom = 0; atom < errors.size(); ++atom) {
      Vec3d weight;
      for (std::size_t m = 0; m < n; ++m) {
        weight += fitted[m]->forces[atom] * covariance[k][m];
      }
      factor.systematic += norm(weight) * systematic[atom] / (noise[atom] * noise[atom]);
    }
    factor.explained = factor.value * factor.value * squares[k] / whole;
    fit.unexplained -= factor.value * projections[k] / whole;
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
