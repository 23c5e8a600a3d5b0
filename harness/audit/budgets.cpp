#include "audit/budgets.h"

#include <algorithm>
#include <limits>

#include "md/site.h"

namespace pmecheck {

Resolution Resolution::of(const Rules& rules, const State& state, Precision precision) {
  const Cell& cell = rules.cell;
  double farthest = 0;
  for (const Vec3d& position : state.positions) {
    farthest = std::max(farthest, dot(position, position));
  }
  Resolution resolution;
  resolution.skew = std::max(
      {cell.lengths.x / cell.widths.x, cell.lengths.y / cell.widths.y, cell.lengths.z / cell.widths.z});
  const double longest = state.scalars.scale * std::max({cell.lengths.x, cell.lengths.y, cell.lengths.z});
  withPolicy(precision, [&]<class P>(P /*policy*/) {
    const bool isDouble = sizeof(typename P::Real) == sizeof(double);
    resolution.rounding = isDouble ? kDoubleRounding : 0x1p-24;
    resolution.quantum = isDouble ? 0x1p-71 : 0x1p-26;
    resolution.length =
        (longest / kStepsPerEdge<P> + kDoubleRounding * (longest + std::sqrt(farthest)) * resolution.skew) /
        2;
  });
  return resolution;
}

}  // namespace pmecheck
