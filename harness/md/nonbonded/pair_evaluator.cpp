#include "md/nonbonded/pair_evaluator.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <numbers>
#include <tuple>
#include <vector>

namespace pmecheck::md {
namespace {

using Wide = long double;

/// The integral of u^(2m) exp(-w u^2) from 0 to 1, by a series of positive terms.
Wide boys(int m, Wide w) {
  Wide term = 1.0L / (2 * m + 1);
  Wide total = 0;
  for (int k = 1; total + term != total; ++k) {
    total += term;
    term *= 2 * w / (2 * (m + k) + 1);
  }
  return total * std::exp(-w);
}

/// Interpolates f at the Chebyshev nodes of [-1, 1], as a polynomial in t = x - centre.
template <class Function>
void interpolate(const Function& f, Wide centre, std::span<double> coefficients) {
  const std::size_t n = coefficients.size();
  std::vector<Wide> angles(n);
  std::vector<Wide> values(n);
  for (std::size_t j = 0; j < n; ++j) {
    angles[j] = std::numbers::pi_v<Wide> * (static_cast<Wide>(j) + 0.5L) / static_cast<Wide>(n);
    values[j] = f(std::cos(angles[j]));
  }
  std::vector<Wide> total(n);
  std::vector<Wide> before(n);
  std::vector<Wide> chebyshev(n);
  chebyshev[0] = 1;
  for (std::size_t k = 0; k < n; ++k) {
    const Wide twice = k == 0 ? 1 : 2;
    Wide weight = 0;
    for (std::size_t j = 0; j < n; ++j) {
      weight += values[j] * std::cos(static_cast<Wide>(k) * angles[j]) * twice / static_cast<Wide>(n);
    }
    for (std::size_t p = 0; p < n; ++p) {
      total[p] += weight * chebyshev[p];
      before[p] = twice * (centre * chebyshev[p] + (p > 0 ? chebyshev[p - 1] : 0)) - before[p];
    }
    std::swap(before, chebyshev);
  }
  for (std::size_t p = 0; p < n; ++p) {
    coefficients[p] = static_cast<double>(total[p]);
  }
}

}  // namespace

std::array<double, 2> fitScreening(double alpha, double cutoff, std::span<double> force,
                                   std::span<double> energy) {
  // Most pairs lie near the cutoff, and a polynomial rounds best near its centre. A long one would
  // cancel badly at the far end, so it stays near the middle.
  const Wide centre = alpha * cutoff <= kUsualScreening ? 0.375L : 0.125L;
  const Wide a = alpha;
  const Wide front = 2 * a * std::numbers::inv_sqrtpi_v<Wide>;
  const auto w = [&](Wide x) { return a * a * cutoff * cutoff * (x + 1) / 2; };
  // A fit takes as long as the audit of a small step, which needs two.
  static std::mutex mutex;
  static std::map<std::tuple<double, double, std::size_t>, std::vector<double>> fits;
  const std::scoped_lock lock(mutex);
  std::vector<double>& fit = fits[{alpha, cutoff, force.size()}];
  if (fit.empty()) {
    fit.resize(2 * force.size());
    interpolate([&](Wide x) { return 2 * a * a * front * boys(1, w(x)); }, centre,
                std::span(fit).first(force.size()));
    interpolate([&](Wide x) { return front * boys(0, w(x)); }, centre, std::span(fit).last(force.size()));
  }
  std::ranges::copy(std::span(fit).first(force.size()), force.begin());
  std::ranges::copy(std::span(fit).last(force.size()), energy.begin());
  return {2 / (cutoff * cutoff), static_cast<double>(-1 - centre)};
}

}  // namespace pmecheck::md
