#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

#include "backends/cuda/check.h"
#include "md/runtime/simulation.h"

namespace pmecheck::cuda {

using namespace md;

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

/// They are slow to make, so the jobs of one thread share them.
struct Streams {
  Stream main;
  Stream side;  ///< yields to the other two
  Stream aside;
  Event event;

  static const Streams& ofThisThread();

  /// What is queued from now on in one stream waits for what the other holds so far.
  void follow(cudaStream_t stream, cudaStream_t other) const;
};

/// Held for calls that two jobs must not make at once. cuFFT may wait for the whole card, which CUDA forbids
/// while any thread records a graph; and compute-sanitizer deadlocks if two threads load kernels, as a first
/// launch does.
std::unique_lock<std::recursive_mutex> excludeOtherJobs();

/// Enters a kind of kernel among those of this thread: a plain name, or a task's as typeid gives it.
void noteKernel(const char* name);
/// Without namespaces and template arguments, in alphabetical order.
std::vector<std::string> notedKernels();
void forgetNotedKernels();

/// Frees the blocks that ended jobs have left to later ones.
void freeKeptMemory();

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
  struct Release {
    std::size_t bytes;
    cudaStream_t stream;
    void operator()(void* block) const;
  };

  void* allocateBytes(std::size_t bytes);
  void copyBytes(void* to, const void* from, std::size_t bytes) const;

  cudaStream_t stream_;
  Fill fill_;
  std::vector<std::unique_ptr<void, Release>> blocks_;
};

/// cuFFT's real transforms of one grid, unnormalised. A transform fused with our own kernels could be faster,
/// but would no longer test the toolkit's.
class Fft {
 public:
  Fft(const Vec3<int>& grid, std::size_t realSize, cudaStream_t stream);

  void forward(void* grid, void* spectrum) const;
  /// Destroys the spectrum.
  void inverse(void* spectrum, void* grid) const;

 private:
  using Kind = std::tuple<int, int, int, cufftType>;
  struct Release {
    Kind kind;
    cudaStream_t stream;
    void operator()(const cufftHandle* plan) const;
  };
  using Plan = std::unique_ptr<cufftHandle, Release>;

  static Plan makePlan(const Vec3<int>& grid, cufftType type, cudaStream_t stream);

  Plan forward_;
  Plan inverse_;
};

}  // namespace pmecheck::cuda
