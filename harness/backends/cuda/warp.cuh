#pragma once

#include <array>
#include <cstdint>
#include <numeric>

#include "backends/cuda/launch.cuh"

namespace pmecheck::cuda {

inline constexpr int kWarp = 32;
inline constexpr unsigned kWholeWarp = 0xFFFF'FFFFU;

__device__ inline int threadInBlock() { return static_cast<int>(threadIdx.x); }
__device__ inline int threadInGrid() { return static_cast<int>(blockIdx.x * blockDim.x + threadIdx.x); }
__device__ inline int laneInWarp() { return threadInBlock() % kWarp; }

/// A value that all lanes hold. The compiler then keeps it once for the warp, and never computes it again.
template <class T>
__device__ T warpUniform(T value) {
  return __shfl_sync(kWholeWarp, value, 0);
}

/// Room for a T in shared memory, which takes no type with initialisers.
template <class T>
struct alignas(T) Untyped {
  std::array<std::byte, sizeof(T)> bytes;

  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast)
  __device__ T& get() { return *reinterpret_cast<T*>(this); }
};

/// The same value in every lane, added in the same order on every run.
template <int Lanes = kWarp, class T>
__device__ T sumOverWarp(T value, unsigned lanes = kWholeWarp) {
#pragma unroll
  for (int distance = Lanes / 2; distance > 0; distance /= 2) {
    value += __shfl_xor_sync(lanes, value, distance);
  }
  return value;
}

/// Atomic operations on one cache line wait for each other.
struct alignas(128) Counter {
  int value = 0;
};

/// The type that CUDA's atomic functions take.
__device__ inline unsigned long long* asWord(std::uint64_t* value) {
  return reinterpret_cast<unsigned long long*>(value);  // NOLINT(cppcoreguidelines-pro-type-reinterpret-cast)
}

__device__ inline void addAtomically(std::uint64_t* counter, std::uint64_t value) {
  atomicAdd(asWord(counter), value);
}

/// Adds each value's sum over the block to its counter. Every thread of the block must call it.
template <int BlockSize, int Count>
__device__ void addOverBlock(std::array<std::uint64_t*, Count> counters,
                             std::array<std::uint64_t, Count> values) {
  __shared__ std::array<std::array<std::uint64_t, BlockSize / kWarp>, Count> byWarp;
#pragma unroll
  for (int k = 0; k < Count; ++k) {
    if (const std::uint64_t total = sumOverWarp(values[k]); laneInWarp() == 0) {
      byWarp[k][threadInBlock() / kWarp] = total;
    }
  }
  __syncthreads();
#pragma unroll
  for (int k = 0; k < Count; ++k) {
    if (threadInBlock() == k) {
      addAtomically(counters[k], std::accumulate(byWarp[k].begin(), byWarp[k].end(), std::uint64_t{0}));
    }
  }
}

/// Gives the lanes that want one consecutive places from `end` on, and moves `end`.
__device__ inline int claim(bool wanted, int& end) {
  const unsigned votes = __ballot_sync(kWholeWarp, wanted ? 1 : 0);
  const int place = end + __popc(votes & ((1U << laneInWarp()) - 1));
  end += __popc(votes);
  return place;
}

}  // namespace pmecheck::cuda
