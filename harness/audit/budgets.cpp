#include "audit/budgets.h"

#include <algorithm>
#include <numeric>

#include "md/site.h"

namespace pmecheck {

double sumOfLengths(std::span<const Vec3d> vectors) {
  return std::transform_reduce(vectors.begin(), vectors.end(), 0.0, std::plus{}, norm);
}

double longest(std::span<const Vec3d> vectors) {
  return std::transform_reduce(
      vectors.begin(), vectors.end(), 0.0, [](double a, double b) { return std::max(a, b); }, norm);
}

double totalFloor(const Rules& rules) {
  return 3 * 0x1p-48 * std::sqrt(rules.atomCount + 1.0 * rules.grid.x * rules.grid.y * rules.grid.z / 128);
}

double potentialRounding(const Rules& rules, const Frame& frame) {
  return kMotionRounding * std::accumulate(frame.totals.begin(), frame.totals.begin() + kMeshStrainX,
                                           std::abs(rules.selfEnergy),
                                           [](double size, double term) { return size + std::abs(term); });
}

Resolution Resolution::of(const Rules& rules, const State& state, Precision precision) {
  const Cell& cell = rules.cell;
  const double farthest = longest(state.positions);
  Resolution resolution;
  resolution.skew = std::max(
      {cell.lengths.x / cell.widths.x, cell.lengths.y / cell.widths.y, cell.lengths.z / cell.widths.z});
  const double edge = state.scalars.scale * std::max({cell.lengths.x, cell.lengths.y, cell.lengths.z});
  withPolicy(precision, [&]<class P>(P /*policy*/) {
    const bool isDouble = sizeof(typename P::Real) == sizeof(double);
    resolution.rounding = isDouble ? kDoubleRounding : 0x1p-24;
    const double doubleQuantum = isDouble ? 0x1p-71 : 0x1p-26;
    resolution.quantum = P::kSumsInFixedPoint ? 1 / Spfp::kStepsPerUnit : doubleQuantum;
    resolution.length = (edge / kStepsPerEdge<P> + kDoubleRounding * (edge + farthest) * resolution.skew) / 2;
  });
  return resolution;
}

}  // namespace pmecheck
