#pragma once

#include <algorithm>
#include <cmath>

#include "backends/cuda/handles.h"
#include "backends/cuda/spread_kernel.cuh"

namespace pmecheck::cuda {

/// Owns the bins, and queues the kernels that put the charges on the grid.
template <class P>
class ChargeGrid {
 public:
  ChargeGrid(const Model& model, Memory& memory) {
    const Parameters& params = model.params;
    const Vec3<int>& grid = params.grid;
    const bool hasBins = params.atomCount > kMostAtomsWithoutBins || params.alwaysBinsCharges;
    subgrids_.x = SubgridAxis::of(grid.x, kSubgridEdge);
    subgrids_.y = SubgridAxis::of(grid.y, kSubgridEdge);
    if (!hasBins && subgrids_.count(grid) <= kFewSubgrids) {
      subgrids_.y = SubgridAxis::of(grid.y, kSubgridEdge / 2);
    }
    double largest = 0;
    for (const double charge : model.charges) {
      largest = std::max(largest, std::abs(charge));
    }
    subgrids_.scale = std::ldexp(kBase, -2 - std::ilogb(std::max(largest, 1e-9)));
    subgrids_.unit = 1 / subgrids_.scale;
    if (hasBins) {
      subgrids_.binCapacity = likelyBinSize(params);
      subgrids_.binSizes = memory.copyOf(std::vector<Counter>(subgrids_.count(grid)));
      subgrids_.bins =
          memory.allocate<int>(static_cast<std::size_t>(subgrids_.count(grid)) * subgrids_.binCapacity);
    }
  }

  template <int Order>
  void queue(cudaStream_t stream, const View<Target<P>>& view) const {
    if (subgrids_.binCapacity > 0) {
      noteKernel("fillBins");
      launch(fillBins<P, Order>, stream, view.params.atomCount, kBinBlock, Start::overlapped, view,
             subgrids_);
    }
    noteKernel("sumSubgrids");
    launch(sumSubgrids<P, Order>, stream, subgrids_.count(view.params.grid) * kSubgridBlock, kSubgridBlock,
           Start::overlapped, view, subgrids_);
  }

 private:
  /// Up to here it is quicker for each subgrid to look through them all.
  static constexpr int kMostAtomsWithoutBins = kAddendsAtOnce;
  /// These would leave most of a card idle, and are cut finer.
  static constexpr int kFewSubgrids = 64;
  static constexpr int kBinBlock = 128;

  /// A liquid may fill only part of the cell, and a crystal puts the atoms of several Å in one plane.
  static int likelyBinSize(const Parameters& params) {
    constexpr double liquid = 0.1;
    constexpr double layer = 5;
    const Vec3<int>& grid = params.grid;
    const double perPoint =
        std::max<double>(params.atomCount, liquid * params.cell.volume) / gridPoints(grid);
    const double planes = std::max(2.0, layer * grid.z / params.cell.widths.z);
    const int points =
        std::min(grid.x, kSubgridEdge + params.order) * std::min(grid.y, kSubgridEdge + params.order);
    return static_cast<int>(std::min<double>(perPoint * planes * points + kWarp, params.atomCount));
  }

  Subgrids subgrids_;
};

}  // namespace pmecheck::cuda
