#include "md/nonbonded/clusters.h"

#include <numbers>
#include <numeric>

namespace pmecheck::md {

ExcludedPartners::ExcludedPartners(const Model& model) : starts(model.charges.size() + 1) {
  const std::vector<Exclusion>& exclusions = PMECHECK_INJECT(listExclusions, model.listed.exclusions);
  for (const Exclusion& exclusion : exclusions) {
    for (const int atom : exclusion.atoms) {
      ++starts[atom];
    }
  }
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  partners.resize(starts.back());
  for (const Exclusion& exclusion : exclusions) {
    const auto [a, b] = exclusion.atoms;
    partners[--starts[a]] = b;
    partners[--starts[b]] = a;
  }
}

ListPlan ListPlan::of(const Parameters& params, double skin) {
  const Cell& cell = params.cell;
  // Columns as wide as a cluster is tall, at the mean density.
  const double side =
      std::cbrt(kClusterSize * cell.lengths.x * cell.lengths.y * cell.lengths.z / params.atomCount);
  const auto columnsAlong = [&](double length) {
    return std::clamp(static_cast<int>(std::lround(length / side)), 1, 512);
  };
  ListPlan plan;
  plan.columnsA = columnsAlong(cell.lengths.x);
  plan.columnsB = columnsAlong(cell.lengths.y);
  plan.mostClusters = (params.atomCount + (kClusterSize - 1) * plan.columns()) / kClusterSize;
  plan.skin = skin;

  // Gershgorin's bound on the largest eigenvalue of the normals' Gram matrix.
  const double ab = std::abs(dot(unit(cell.aStar), unit(cell.bStar)));
  const double ac = std::abs(dot(unit(cell.aStar), unit(cell.cStar)));
  const double bc = std::abs(dot(unit(cell.bStar), unit(cell.cStar)));
  plan.skewFactor = static_cast<float>(1 / (1 + std::max({ab + ac, ab + bc, ac + bc})));
  return plan;
}

int ListPlan::likelyRowLength(const Parameters& params) const {
  // Half the atoms within reach of a cluster's box, and half as many again.
  const double reach = radius(params) + 3;
  const double share = 4 * std::numbers::pi / 3 * reach * reach * reach / params.cell.volume;
  return static_cast<int>(0.75 * std::min(share, 1.0) * params.atomCount);
}

}  // namespace pmecheck::md
