#pragma once

#include <array>

#include "backends/cuda/target.cuh"
#include "md/pme/mesh.h"

// Each plane of the grid is cut into subgrids. An atom is entered in the bins of the subgrids that it touches
// in its top plane, so a subgrid finds its atoms in its own bin and in the Order - 1 above it.

namespace pmecheck::cuda {

/// The subgrids along one axis are about equally wide, so no atom touches more than two.
struct SubgridAxis {
  int points = 1;
  int subgrids = 1;

  static SubgridAxis of(int points, int widest) { return {points, (points + widest - 1) / widest}; }

  [[nodiscard]] __device__ int subgridOf(int point) const { return point * subgrids / points; }
  [[nodiscard]] __device__ Range pointsOf(int subgrid) const {
    const auto start = [&](int index) { return (index * points + subgrids - 1) / subgrids; };
    return {start(subgrid), start(subgrid + 1) - start(subgrid)};
  }
};

struct Subgrids {
  SubgridAxis x;
  SubgridAxis y;
  double scale = 1;  ///< a power of two, which makes the largest charge fit the first digit
  double unit = 1;   ///< its inverse

  Counter* binSizes = nullptr;  ///< zero between steps
  int* bins = nullptr;
  int binCapacity = 0;

  [[nodiscard]] int count(const Vec3<int>& grid) const { return x.subgrids * y.subgrids * grid.z; }
  [[nodiscard]] __device__ int index(int alongX, int alongY, int plane) const {
    return (plane * y.subgrids + alongY) * x.subgrids + alongX;
  }
  [[nodiscard]] __device__ int* bin(int index) const {
    return bins + static_cast<std::size_t>(index) * binCapacity;
  }
};

template <class P, int Order>
__global__ void fillBins(const PMECHECK_IN_PLACE View<Target<P>> view, const Subgrids subgrids) {
  Target<P>::awaitInput();
  const int atom = threadInGrid();
  if (atom >= view.params.atomCount) {
    return;
  }
  const Site<P> site = view.sites[atom];
  const auto touched = [](const SubgridAxis& axis, std::uint64_t fixed) {
    const int top = topPoint<P>(fixed, axis.points);
    return std::array{axis.subgridOf(top), axis.subgridOf(minusAround(top, Order - 1, axis.points))};
  };
  const std::array xs = touched(subgrids.x, site.at.x);
  const std::array ys = touched(subgrids.y, site.at.y);
  const int plane = topPoint<P>(site.at.z, view.params.grid.z);
  const auto binOf = [&](int corner) { return subgrids.index(xs[corner % 2], ys[corner / 2], plane); };
  std::array<int, 4> places{};
#pragma unroll
  for (int corner = 0; corner < 4; ++corner) {
    const bool isNew = (corner % 2 == 0 || xs[0] != xs[1]) && (corner / 2 == 0 || ys[0] != ys[1]);
    places[corner] = isNew && site.charge != 0 ? atomicAdd(&subgrids.binSizes[binOf(corner)].value, 1)
                                               : subgrids.binCapacity;
  }
#pragma unroll
  for (int corner = 0; corner < 4; ++corner) {
    if (places[corner] < subgrids.binCapacity) {
      subgrids.bin(binOf(corner))[places[corner]] = atom;
    }
  }
}

}  // namespace pmecheck::cuda
