#pragma once

#include <memory>
#include <type_traits>
#include <vector>

#include "cuda/check.h"
#include "md/engine.h"

namespace pmecheck::cuda {

template <auto Destroy>
struct Destroyer {
  template <class Handle>
  void operator()(Handle handle) const {
    Destroy(handle);
  }
};

template <class Handle, auto Destroy>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, Destroyer<Destroy>>;

using Stream = Owned<cudaStream_t, cudaStreamDestroy>;
using Event = Owned<cudaEvent_t, cudaEventDestroy>;
using Graph = Owned<cudaGraph_t, cudaGraphDestroy>;
using ReadyGraph = Owned<cudaGraphExec_t, cudaGraphExecDestroy>;

enum class Urgency : std::uint8_t { high, low };

Stream makeStream(Urgency urgency);
Event makeEvent();

/// Device memory that lasts as long as this object. Copies are ordered in one stream, and finished
/// when the call returns.
class Memory {
 public:
  Memory(cudaStream_t stream, Fill fill) : stream_(stream), fill_(fill) {}

  template <class T>
  T* allocate(std::size_t count) {
    return static_cast<T*>(allocateBytes(sizeof(T) * count));
  }

  template <class T>
  T* copyOf(const std::vector<T>& values) {
    T* const device = allocate<T>(values.size());
    copy(device, values.data(), values.size());
    return device;
  }

  template <class T>
  void copy(T* to, const T* from, std::size_t count) const {
    copyBytes(to, from, sizeof(T) * count);
  }

  template <class T>
  void zero(T* values, std::size_t count) const {
    check(cudaMemsetAsync(values, 0, sizeof(T) * count, stream_), "clearing memory");
  }

 private:
  void* allocateBytes(std::size_t bytes);
  void copyBytes(void* to, const void* from, std::size_t bytes) const;

  cudaStream_t stream_;
  Fill fill_;
  std::vector<Owned<void*, cudaFree>> blocks_;
};

/// cuFFT's real transforms of one grid, unnormalised.
class Fft {
 public:
  Fft(const Vec3<int>& grid, std::size_t realSize, cudaStream_t stream);

  void forward(void* grid, void* spectrum) const;
  /// Destroys the spectrum.
  void inverse(void* spectrum, void* grid) const;

 private:
  struct DestroyPlan {
    void operator()(const cufftHandle* plan) const;
  };
  using Plan = std::unique_ptr<cufftHandle, DestroyPlan>;

  static Plan makePlan(const Vec3<int>& grid, cufftType type, cudaStream_t stream);

  Plan forward_;
  Plan inverse_;
};

}  // namespace pmecheck::cuda
