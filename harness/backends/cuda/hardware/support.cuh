#pragma once

#include <cstring>

#include "backends/cuda/warp.cuh"
#include "base/errors.h"
#include "md/runtime/injection_point.h"
#include "system/card_tests.h"

// What the tests of the hardware share.

namespace pmecheck::cuda {

/// Above any %smid.
inline constexpr int kMostMultiprocessors = 1024;

/// It can change when another process preempts the kernel, so it is read anew each time.
__device__ inline int multiprocessorId() {
  int id = 0;  // NOLINT(misc-const-correctness): the instruction writes it
  asm volatile("mov.u32 %0, %%smid;" : "=r"(id));
  return id % kMostMultiprocessors;
}

__device__ inline std::uint64_t nanoseconds() {
  std::uint64_t now = 0;  // NOLINT(misc-const-correctness): the instruction writes it
  asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(now));
  return now;
}

/// For a value that another block or the host changes meanwhile.
template <class T>
__host__ __device__ volatile T& live(T& value) {
  return value;
}

inline Stream makeStream() {
  cudaStream_t stream = nullptr;
  check(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking), "creating a stream");
  return Stream(stream);
}

template <class T>
using OnDevice = std::unique_ptr<T, Destroyer<cudaFree>>;
template <class T>
using Pinned = std::unique_ptr<T, Destroyer<cudaFreeHost>>;

/// Kernels can use the same pointer.
template <class T>
Pinned<T> allocatePinned(std::size_t count = 1) {
  void* block = nullptr;
  check(cudaHostAlloc(&block, count * sizeof(T), cudaHostAllocMapped), "allocating pinned memory");
  std::memset(block, 0, count * sizeof(T));
  return Pinned<T>(static_cast<T*>(block));
}

/// One value that kernels of one stream change.
template <class T>
class DeviceValue {
 public:
  explicit DeviceValue(cudaStream_t stream) : stream_(stream) {
    void* block = nullptr;
    check(cudaMalloc(&block, sizeof(T)), "allocating memory");
    value_.reset(static_cast<T*>(block));
    clear();
  }

  [[nodiscard]] T* get() const { return value_.get(); }
  void clear() const { check(cudaMemsetAsync(get(), 0, sizeof(T), stream_), "clearing memory"); }

  /// Waits for the stream, and leaves zeros.
  [[nodiscard]] std::unique_ptr<T> take(std::string_view doing) const {
    auto value = std::make_unique<T>();
    check(cudaMemcpyAsync(value.get(), get(), sizeof(T), cudaMemcpyDeviceToHost, stream_), doing);
    clear();
    check(cudaStreamSynchronize(stream_), doing);
    return value;
  }

 private:
  cudaStream_t stream_;
  OnDevice<T> value_;
};

}  // namespace pmecheck::cuda
