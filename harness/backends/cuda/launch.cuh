#pragma once

#include <algorithm>
#include <cstdint>

#include "backends/cuda/handles.h"

// A kernel's large parameter is read where it lies, and not copied for each thread. Pascal cannot do that.
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 700
#define PMECHECK_IN_PLACE
#else
#define PMECHECK_IN_PLACE __grid_constant__
#endif

namespace pmecheck::cuda {

/// A multiprocessor holds at least so many.
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ == 750
inline constexpr int kResidentThreads = 1024;
#else
inline constexpr int kResidentThreads = 1536;
#endif

/// From Hopper on, a kernel may start before the ones that it follows have ended. This waits for them, and
/// every kernel calls it.
__device__ inline void awaitEarlierKernels() {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 900
  asm volatile("griddepcontrol.wait;" ::: "memory");
#endif
}

/// Lets the next kernel start. Call it after awaitEarlierKernels(), so that only two overlap.
__device__ inline void admitNextKernel() {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 900
  asm volatile("griddepcontrol.launch_dependents;" ::: "memory");
#endif
}

/// Graphs can hold such overlaps from CUDA 12.3 on. Code for older cards would not wait.
inline bool canOverlapKernels() {
  static const bool can = [] {
    const int major = attributeOfCard(cudaDevAttrComputeCapabilityMajor);
    int driver = 0;
    check(cudaDriverGetVersion(&driver), "opening the card");
    return major >= 9 && std::max({__CUDA_ARCH_LIST__}) >= 900 && driver >= 12030 && CUDART_VERSION >= 12030;
  }();
  return can;
}

/// A multiprocessor splits its memory between cache and shared memory anew only while it is idle. So a long
/// kernel that leaves little to share would shut out cuFFT's kernels until it ends.
template <class... Parameters>
void leaveRoomBeside(void (*kernel)(Parameters...)) {
  const auto alone = excludeOtherJobs();
  check(cudaFuncSetAttribute(kernel, cudaFuncAttributePreferredSharedMemoryCarveout,
                             cudaSharedmemCarveoutMaxShared),
        "launching a kernel");
}

/// An overlapped kernel takes its place on the card while the one before it ends. That shortens a chain, but
/// keeps other streams waiting.
enum class Start : std::uint8_t { plain, overlapped };

/// Launches enough blocks for so many threads.
template <class... Parameters, class... Arguments>
void launch(void (*kernel)(Parameters...), cudaStream_t stream, int threads, int blockSize, Start start,
            const Arguments&... arguments) {
  if (threads > 0) {
    cudaLaunchAttribute overlap{};
    overlap.id = cudaLaunchAttributeProgrammaticStreamSerialization;
    overlap.val.programmaticStreamSerializationAllowed = 1;
    cudaLaunchConfig_t config{};
    config.gridDim.x = (threads + blockSize - 1) / blockSize;
    config.gridDim.y = config.gridDim.z = 1;
    config.blockDim = dim3(blockSize);
    config.stream = stream;
    config.attrs = &overlap;
    config.numAttrs = start == Start::overlapped && canOverlapKernels() ? 1 : 0;
    const auto alone = excludeOtherJobs();
    check(cudaLaunchKernelEx(&config, kernel, arguments...), "launching a kernel");
  }
}

}  // namespace pmecheck::cuda
