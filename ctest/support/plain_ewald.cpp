#include "support/plain_ewald.h"

#include <cmath>
#include <complex>
#include <numbers>
#include <numeric>

namespace pmecheck::test {
namespace {

using Point = PlainEwald::Point;
using std::numbers::pi;

double dot(const Point& a, const Point& b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }

Point cross(const Point& a, const Point& b) {
  return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}

void addScaled(Point& sum, const Point& v, double factor) {
  for (int axis = 0; axis < 3; ++axis) {
    sum[axis] += v[axis] * factor;
  }
}

/// Calls use(the sum of n[i] basis[i]) for every n within the reach.
void forEachLatticePoint(const std::array<Point, 3>& basis, int reach, const auto& use) {
  const int side = 2 * reach + 1;
  for (int index = 0; index < side * side * side; ++index) {
    Point point{};
    for (int axis = 0, rest = index; axis < 3; ++axis, rest /= side) {
      addScaled(point, basis[axis], rest % side - reach);
    }
    use(point);
  }
}

}  // namespace

void PlainEwald::setCell(const Point& lengths, const Point& degrees) {
  const auto cosine = [&](int k) { return std::cos(degrees[k] * pi / 180); };
  const double sine = std::sin(degrees[2] * pi / 180);
  const double y = (cosine(0) - cosine(1) * cosine(2)) / sine;
  edges = {};
  addScaled(edges[0], {1, 0, 0}, lengths[0]);
  addScaled(edges[1], {cosine(2), sine, 0}, lengths[1]);
  addScaled(edges[2], {cosine(1), y, std::sqrt(1 - cosine(1) * cosine(1) - y * y)}, lengths[2]);
}

void PlainEwald::compute() {
  const double volume = dot(edges[0], cross(edges[1], edges[2]));
  const double total = std::accumulate(charges.begin(), charges.end(), 0.0);
  const double squares = std::inner_product(charges.begin(), charges.end(), charges.begin(), 0.0);
  energy = -alpha / std::sqrt(pi) * squares - pi * total * total / (2 * alpha * alpha * volume);
  forces.assign(positions.size(), {});
  addRealSpace();
  std::array<Point, 3> reciprocal{};
  for (int axis = 0; axis < 3; ++axis) {
    addScaled(reciprocal[axis], cross(edges[(axis + 1) % 3], edges[(axis + 2) % 3]), 2 * pi / volume);
  }
  forEachLatticePoint(reciprocal, highestWave, [&](const Point& k) { addWave(k, volume); });
}

void PlainEwald::addRealSpace() {
  forEachLatticePoint(edges, 1, [&](const Point& image) {
    for (std::size_t i = 0; i < positions.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        Point d = positions[i];
        addScaled(d, positions[j], -1);
        addScaled(d, image, 1);
        if (const double r = std::sqrt(dot(d, d)); r < cutoff) {
          const double qq = charges[i] * charges[j];
          const double pair = qq * std::erfc(alpha * r) / r;
          const double push =
              (pair + qq * 2 * alpha / std::sqrt(pi) * std::exp(-alpha * alpha * r * r)) / (r * r);
          energy += pair;
          addScaled(forces[i], d, push);
          addScaled(forces[j], d, -push);
          ++pairsWithinCutoff;
        }
      }
    }
  });
}

void PlainEwald::addWave(const Point& k, double volume) {
  const double k2 = dot(k, k);
  if (k2 == 0 || k2 > 120 * alpha * alpha) {
    return;
  }
  std::vector<std::complex<double>> waves(positions.size());
  for (std::size_t i = 0; i < positions.size(); ++i) {
    waves[i] = charges[i] * std::polar(1.0, dot(k, positions[i]));
  }
  const std::complex<double> structure = std::accumulate(waves.begin(), waves.end(), std::complex<double>{});
  const double weight = 2 * pi / volume * std::exp(-k2 / (4 * alpha * alpha)) / k2;
  energy += weight * std::norm(structure);
  for (std::size_t i = 0; i < positions.size(); ++i) {
    addScaled(forces[i], k, 2 * weight * (waves[i] * std::conj(structure)).imag());
  }
}

}  // namespace pmecheck::test
