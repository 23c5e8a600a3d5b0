#pragma once

#include <algorithm>
#include <cmath>

#include "backends/cuda/handles.h"
#include "backends/cuda/sheet_kernel.cuh"

namespace pmecheck::cuda {

/// Owns the bins, and queues the kernels that put the charges on the grid.
template <class P>
class ChargeGrid {
 public:
  ChargeGrid(const Model& model, Memory& memory) {
    const Parameters& params = model.params;
    const Vec3<int>& grid = params.grid;
    const bool hasBins = params.atomCount > kMostAtomsWithoutBins;
    sheets_.x = SheetAxis::of(grid.x, kSheetEdge);
    sheets_.y = SheetAxis::of(grid.y, kSheetEdge);
    if (!hasBins && sheets_.count(grid) <= kFewSheets) {
      sheets_.y = SheetAxis::of(grid.y, kSheetEdge / 2);
    }
    double largest = 0;
    for (const double charge : model.charges) {
      largest = std::max(largest, std::abs(charge));
    }
    sheets_.scale = std::ldexp(kBase, -2 - std::ilogb(std::max(largest, 1e-9)));
    sheets_.unit = 1 / sheets_.scale;
    if (hasBins) {
      sheets_.binCapacity = likelyBinSize(params);
      sheets_.binSizes = memory.copyOf(std::vector<Counter>(sheets_.count(grid)));
      sheets_.bins =
          memory.allocate<int>(static_cast<std::size_t>(sheets_.count(grid)) * sheets_.binCapacity);
    }
  }

  template <int Order>
  void queue(cudaStream_t stream, const View<Target<P>>& view) const {
    if (sheets_.binCapacity > 0) {
      launch(fillBins<P, Order>, stream, view.params.atomCount, kBinBlock, Start::eager, view, sheets_);
    }
    launch(sumSheets<P, Order>, stream, sheets_.count(view.params.grid) * kSheetBlock, kSheetBlock,
           Start::eager, view, sheets_);
  }

 private:
  /// Up to here it is quicker for each sheet to look through them all.
  static constexpr int kMostAtomsWithoutBins = kAddendsAtOnce;
  /// These would leave most of a card idle, and are cut finer.
  static constexpr int kFewSheets = 64;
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
        std::min(grid.x, kSheetEdge + params.order) * std::min(grid.y, kSheetEdge + params.order);
    return static_cast<int>(std::min<double>(perPoint * planes * points + kWarp, params.atomCount));
  }

  Sheets sheets_;
};

}  // namespace pmecheck::cuda
