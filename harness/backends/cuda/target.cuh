#pragma once

#include <type_traits>

#include "backends/cuda/sums.cuh"

namespace pmecheck::cuda {

template <class P>
struct Target {
  using Policy = P;
  static constexpr int kWords = std::is_same_v<typename P::Real, float> ? 1 : 2;
  /// A quantum of 2^-26 kcal/mol/Å, or of 2^-71 with the second word.
  using ForceSum = std::conditional_t<P::kSumsInFixedPoint, ExactSum<Format::fixedPoint, 22, 8, 1, 2>,
                                      ExactSum<Format::multiples, 19, 8, kWords, 2>>;
  using TotalSum = ExactSum<Format::multiples, 22, 18, 2, 5>;

  static constexpr bool kHasWarps = true;

  __device__ static void awaitInput() {
    awaitEarlierKernels();
    admitNextKernel();
  }

  /// The value that one lane holds, among so many neighbours.
  __device__ static Vec3d fromLane(const Vec3d& v, int lane, int lanes) {
    const unsigned mask = ((1U << lanes) - 1) << (laneInWarp() & -lanes);
    return {__shfl_sync(mask, v.x, lane, lanes), __shfl_sync(mask, v.y, lane, lanes),
            __shfl_sync(mask, v.z, lane, lanes)};
  }

  template <int Lanes, class Real>
  __device__ static Vec3<Real> sumOverLanes(const Vec3<Real>& v) {
    const unsigned mask = ((1U << Lanes) - 1) << (laneInWarp() / Lanes * Lanes);
    return {sumOverWarp<Lanes>(v.x, mask), sumOverWarp<Lanes>(v.y, mask), sumOverWarp<Lanes>(v.z, mask)};
  }
};

/// Adds the partial sums of a whole block to the totals. Every thread of the block must call it.
template <int BlockSize, class Sums, class TotalSum>
__device__ void addPartialSums(const Sums& partial, const TotalSum& totals) {
  if constexpr (Sums::kCount > 0) {
    bool hasAny = false;
#pragma unroll
    for (int k = 0; k < Sums::kCount; ++k) {
      hasAny = hasAny || partial.sums[k] != 0;
    }
    if (__syncthreads_or(hasAny ? 1 : 0) == 0) {
      return;
    }
    __shared__ std::array<std::array<double, Sums::kCount>, BlockSize / kWarp> byWarp;
#pragma unroll
    for (int k = 0; k < Sums::kCount; ++k) {
      const double total = sumOverWarp(partial.sums[k]);
      if (laneInWarp() == 0) {
        byWarp[threadInBlock() / kWarp][k] = PMECHECK_INJECT(warpTotal, total, threadInBlock() / kWarp);
      }
    }
    if (PMECHECK_INJECT(barrier, true)) {
      __syncthreads();
    }
    if (const int k = threadInBlock(); k < Sums::kCount) {
      double total = 0;
      for (const auto& sums : byWarp) {
        total += sums[k];
      }
      if (total != 0) {
        totals.add(Sums::kFirst + k, total);
      }
    }
  }
}

}  // namespace pmecheck::cuda
