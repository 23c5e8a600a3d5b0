#pragma once

#include <type_traits>

#include "cuda/warp.cuh"
#include "md/view.h"

namespace pmecheck::cuda {

constexpr double powerOfTwo(int exponent) {
  double value = 1;
  for (int i = 0; i < (exponent < 0 ? -exponent : exponent); ++i) {
    value *= exponent < 0 ? 0.5 : 2;
  }
  return value;
}

/// Sums of doubles that come out the same in any order. Each addend is cut into Words multiples of
/// fixed powers of two, so that no addition rounds while there are at most 2^Headroom of them. What
/// an addend holds beyond 2^Limit goes to one more word, which nothing reads until it has been used.
template <int Limit, int Headroom, int Words>
struct ExactSum {
  static constexpr int kWords = Words + 1;
  static constexpr int kBitsPerWord = 53 - Headroom;

  double* words = nullptr;
  int count = 0;
  Control* control = nullptr;

  __device__ void add(int i, double value) const {
    constexpr double limit = powerOfTwo(Limit);
    if (!(std::abs(value) < limit)) {
      constexpr double largest = powerOfTwo(Limit + kBitsPerWord);
      if (!(std::abs(value) < largest)) {
        control->halt = kSumOverflowed;
      }
      control->hasSpilled = 1;
      value = addMultiple<Limit>(Words * count + i, value);
    }
    value = addMultiple<Limit - kBitsPerWord>(i, value);
    if constexpr (Words == 2) {
      addMultiple<Limit - 2 * kBitsPerWord>(count + i, value);
    }
  }

  [[nodiscard]] __device__ double read(int i, bool spilled) const {
    const double huge = spilled ? words[Words * count + i] : 0;
    return huge + words[i] + (Words == 2 ? words[count + i] : 0);
  }

  __device__ void clear(int i, bool spilled) const {
    words[i] = 0;
    if constexpr (Words == 2) {
      words[count + i] = 0;
    }
    if (spilled) {
      words[Words * count + i] = 0;
    }
  }

 private:
  /// Adds the nearest multiple of 2^Exponent, and returns the rest.
  template <int Exponent>
  __device__ double addMultiple(int place, double value) const {
    constexpr double shifter = 1.5 * powerOfTwo(52 + Exponent);
    const double multiple = __dadd_rn(__dadd_rn(value, shifter), -shifter);
    atomicAdd(words + place, multiple);
    return __dadd_rn(value, -multiple);
  }
};

template <class P>
struct Target {
  using Policy = P;
  static constexpr int kWords = std::is_same_v<typename P::Real, float> ? 1 : 2;
  /// A quantum of 2^-26 kcal/mol/Å, or of 2^-71 with the second word.
  using ForceSum = ExactSum<19, 8, kWords>;
  using ChargeSum = ExactSum<8, 12, kWords>;
  using TotalSum = ExactSum<22, 18, 2>;

  template <int Lanes, class Real>
  __device__ static Vec3<Real> sumOverLanes(const Vec3<Real>& v) {
    const unsigned team = ((1U << Lanes) - 1) << (laneInWarp() / Lanes * Lanes);
    return {sumOverWarp<Lanes>(v.x, team), sumOverWarp<Lanes>(v.y, team), sumOverWarp<Lanes>(v.z, team)};
  }
};

/// Adds the tallies of a whole block to the totals. Every thread of the block must call it.
template <int BlockSize, class Sums, class TotalSum>
__device__ void addTally(const Sums& tally, const TotalSum& totals) {
  if constexpr (Sums::kCount > 0) {
    bool hasAny = false;
#pragma unroll
    for (int k = 0; k < Sums::kCount; ++k) {
      hasAny = hasAny || tally.sums[k] != 0;
    }
    if (__syncthreads_or(hasAny ? 1 : 0) == 0) {
      return;
    }
    __shared__ std::array<std::array<double, Sums::kCount>, BlockSize / kWarp> byWarp;
#pragma unroll
    for (int k = 0; k < Sums::kCount; ++k) {
      const double total = sumOverWarp(tally.sums[k]);
      if (laneInWarp() == 0) {
        byWarp[threadInBlock() / kWarp][k] = total;
      }
    }
    __syncthreads();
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
