#include "audit/budgets.h"

#include <algorithm>
#include <numeric>

#include "md/nonbonded/site.h"

namespace pmecheck::audit {

double sumOfLengths(std::span<const Vec3d> vectors) {
  return std::transform_reduce(vectors.begin(), vectors.end(), 0.0, std::plus{}, norm);
}

double longest(std::span<const Vec3d> vectors) {
  return std::transform_reduce(
      vectors.begin(), vectors.end(), 0.0, [](double a, double b) { return std::max(a, b); }, norm);
}

double totalFloor(const md::Parameters& params) {
  return 3 * 0x1p-48 *
         std::sqrt(params.atomCount + 1.0 * params.grid.x * params.grid.y * params.grid.z / 128);
}

double potentialRounding(const md::Parameters& params, const md::StepRecord& record) {
  return kMotionRounding * std::accumulate(record.totals.begin(), record.totals.begin() + md::kMeshStrainX,
                                           std::abs(params.selfEnergy),
                                           [](double size, double term) { return size + std::abs(term); });
}

Resolution Resolution::of(const md::Parameters& params, const md::State& state, Precision precision) {
  const Box box = params.box(state.scalars.scaling);
  const Vec3d lengths = box.lengths();
  const Vec3d widths = box.widths();
  const double farthest = longest(state.positions);
  Resolution resolution;
  resolution.skew = std::max({lengths.x / widths.x, lengths.y / widths.y, lengths.z / widths.z});
  const double edge = std::max({lengths.x, lengths.y, lengths.z});
  withPolicy(precision, [&]<class P>(P /*policy*/) {
    const bool isDouble = sizeof(typename P::Real) == sizeof(double);
    resolution.rounding = isDouble ? kDoubleRounding : 0x1p-24;
    const double doubleQuantum = isDouble ? 0x1p-71 : 0x1p-26;
    resolution.quantum = P::kSumsInFixedPoint ? 1 / Spfp::kStepsPerUnit : doubleQuantum;
    resolution.length =
        (edge / md::kStepsPerEdge<P> + kDoubleRounding * (edge + farthest) * resolution.skew) / 2;
  });
  return resolution;
}

}  // namespace pmecheck::audit
