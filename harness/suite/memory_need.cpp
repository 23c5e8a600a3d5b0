#include "suite/memory_need.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "md/clusters.h"

namespace pmecheck {

std::uint64_t memoryNeed(const Rules& rules, Precision precision) {
  const double real = precision == Precision::dpdp ? 8 : 4;
  const double atoms = rules.atomCount;
  // A cluster of 8 atoms has room for 3/4 of the slots within the cutoff, the skin and its own extent.
  const double reach = rules.cutoff + kWidestSkin + 5.5;
  const double neighbours =
      std::min(atoms, 4 * std::numbers::pi / 3 * std::pow(reach, 3) * atoms / rules.cell.volume);
  const double pairList = atoms / 8 * 0.75 * neighbours * 4;
  // The charges' sums, the grid, its spectrum, the influence function and cuFFT's workspace.
  const double mesh = 1.0 * rules.grid.x * rules.grid.y * rules.grid.z * 6.5 * real;
  return static_cast<std::uint64_t>(atoms * (450 + 28 * real) + pairList + mesh);
}

}  // namespace pmecheck
