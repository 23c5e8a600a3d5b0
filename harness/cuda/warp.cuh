#pragma once

#include <cstdint>

#include "cuda/check.h"

// A kernel's large parameter is read where it lies, and not copied for each thread. Pascal cannot do that.
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 700
#define PMECHECK_IN_PLACE
#else
#define PMECHECK_IN_PLACE __grid_constant__
#endif

namespace pmecheck::cuda {

inline constexpr int kWarp = 32;
inline constexpr unsigned kWholeWarp = 0xFFFF'FFFFU;

__device__ inline int threadInBlock() { return static_cast<int>(threadIdx.x); }
__device__ inline int threadInGrid() { return static_cast<int>(blockIdx.x * blockDim.x + threadIdx.x); }
__device__ inline int laneInWarp() { return threadInBlock() % kWarp; }

/// The same value in every lane, added in the same order on every run.
template <int Lanes = kWarp, class T>
__device__ T sumOverWarp(T value, unsigned lanes = kWholeWarp) {
#pragma unroll
  for (int distance = Lanes / 2; distance > 0; distance /= 2) {
    value += __shfl_xor_sync(lanes, value, distance);
  }
  return value;
}

/// The type that CUDA's atomic functions take.
__device__ inline unsigned long long* asWord(std::uint64_t* value) {
  return reinterpret_cast<unsigned long long*>(value);  // NOLINT(cppcoreguidelines-pro-type-reinterpret-cast)
}

__device__ inline void addAtomically(std::uint64_t* counter, std::uint64_t value) {
  atomicAdd(asWord(counter), value);
}

/// Launches enough blocks for so many threads.
template <class... Parameters, class... Arguments>
void launch(void (*kernel)(Parameters...), cudaStream_t stream, int threads, int blockSize,
            const Arguments&... arguments) {
  if (threads > 0) {
    cudaLaunchConfig_t config{};
    config.gridDim.x = (threads + blockSize - 1) / blockSize;
    config.gridDim.y = config.gridDim.z = 1;
    config.blockDim = dim3(blockSize);
    config.stream = stream;
    check(cudaLaunchKernelEx(&config, kernel, arguments...), "launching a kernel");
  }
}

}  // namespace pmecheck::cuda
