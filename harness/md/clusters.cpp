#include "md/clusters.h"

#include <numeric>

namespace pmecheck {

ExclusionArrays::ExclusionArrays(const Model& model)
    : near(model.charges.size()), farStarts(model.charges.size() + 1) {
  std::vector<std::array<int, 2>> distant;
  for (const Exclusion& exclusion : model.listed.exclusions) {
    const auto [a, b] = exclusion.atoms;
    for (const auto& [atom, other] : {std::pair(a, b), std::pair(b, a)}) {
      const int place = other - atom + ExclusionTable::kSelf;
      const bool isNear = place >= 0 && place < 64;
      near[atom] |= std::uint64_t{1} << (isNear ? place : ExclusionTable::kSelf);
      if (!isNear) {
        distant.push_back({atom, other});
        ++farStarts[atom + 1];
      }
    }
  }
  std::ranges::sort(distant);
  std::partial_sum(farStarts.begin(), farStarts.end(), farStarts.begin());
  for (const auto& pair : distant) {
    far.push_back(pair[1]);
  }
}

ListPlan ListPlan::of(const Rules& rules, double skin) {
  const Cell& cell = rules.cell;
  // Columns as wide as a cluster is tall, at the mean density.
  const double side =
      std::cbrt(kClusterSize * cell.lengths.x * cell.lengths.y * cell.lengths.z / rules.atomCount);
  const auto columnsAlong = [&](double length) {
    return std::clamp(static_cast<int>(std::lround(length / side)), 1, 512);
  };
  ListPlan plan;
  plan.columnsA = columnsAlong(cell.lengths.x);
  plan.columnsB = columnsAlong(cell.lengths.y);
  plan.mostClusters = (rules.atomCount + (kClusterSize - 1) * plan.columns()) / kClusterSize;
  plan.skin = skin;

  // Gershgorin's bound on the largest eigenvalue of the normals' Gram matrix.
  const double ab = std::abs(dot(unit(cell.aStar), unit(cell.bStar)));
  const double ac = std::abs(dot(unit(cell.aStar), unit(cell.cStar)));
  const double bc = std::abs(dot(unit(cell.bStar), unit(cell.cStar)));
  plan.skewFactor = static_cast<float>(1 / (1 + std::max({ab + ac, ab + bc, ac + bc})));
  return plan;
}

}  // namespace pmecheck
