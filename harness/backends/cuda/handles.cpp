#include "backends/cuda/handles.h"

#include <cufftXt.h>

#include <algorithm>
#include <boost/core/demangle.hpp>
#include <set>

#include "backends/cuda/handle_cache.h"

namespace pmecheck::cuda {
namespace {

std::set<const char*>& kernelsOfThisThread() {
  thread_local std::set<const char*> names;
  return names;
}

}  // namespace

void noteKernel(const char* name) { kernelsOfThisThread().insert(name); }

std::vector<std::string> notedKernels() {
  std::set<std::string> kinds;
  for (const char* const noted : kernelsOfThisThread()) {
    std::string name = boost::core::demangle(noted);
    name = name.substr(0, name.find('<'));
    kinds.insert(name.substr(name.rfind(':') + 1));
  }
  return {kinds.begin(), kinds.end()};
}

void forgetNotedKernels() { kernelsOfThisThread().clear(); }

void freeKeptMemory() {
  for (void* const block : HandleCache<std::size_t, void*>::all().takeAll()) {
    check(cudaFree(block), "freeing memory");
  }
}

std::unique_lock<std::recursive_mutex> excludeOtherJobs() {
  static std::recursive_mutex mutex;
  return std::unique_lock(mutex);
}

const Streams& Streams::ofThisThread() {
  thread_local const Streams streams = [] {
    int low = 0;
    int high = 0;
    check(cudaDeviceGetStreamPriorityRange(&low, &high), "opening the card");
    const auto make = [](int priority) {
      cudaStream_t stream = nullptr;
      check(cudaStreamCreateWithPriority(&stream, cudaStreamNonBlocking, priority), "creating a stream");
      return Stream(stream);
    };
    cudaEvent_t event = nullptr;
    check(cudaEventCreateWithFlags(&event, cudaEventDisableTiming), "creating an event");
    return Streams{make(high), make(low), make(high), Event(event)};
  }();
  return streams;
}

void Streams::follow(cudaStream_t stream, cudaStream_t other) const {
  check(cudaEventRecord(event.get(), other), "ordering streams");
  check(cudaStreamWaitEvent(stream, event.get()), "ordering streams");
}

void Memory::Release::operator()(void* block) const {
  if (cudaStreamSynchronize(stream) != cudaSuccess ||
      !HandleCache<std::size_t, void*>::all().keep(bytes, block, bytes)) {
    const auto alone = excludeOtherJobs();
    cudaFree(block);
  }
}

void* Memory::allocateBytes(std::size_t bytes) {
  void* block = HandleCache<std::size_t, void*>::all().take(bytes).value_or(nullptr);
  if (block == nullptr) {
    check(cudaMalloc(&block, std::max<std::size_t>(bytes, 1)), "allocating memory");
  }
  blocks_.emplace_back(block, Release{bytes, stream_});
  if (fill_ == Fill::poison) {
    check(cudaMemsetAsync(block, 0xFF, bytes, stream_), "poisoning memory");
  }
  return block;
}

void Memory::copyBytes(void* to, const void* from, std::size_t bytes) const {
  if (bytes > 0) {
    check(cudaMemcpyAsync(to, from, bytes, cudaMemcpyDefault, stream_), "running the step's kernels");
    check(cudaStreamSynchronize(stream_), "running the step's kernels");
  }
}

void Fft::Release::operator()(const cufftHandle* plan) const {
  constexpr std::size_t codeBytes = std::size_t{1} << 20U;
  const std::unique_ptr<const cufftHandle> owned(plan);
  std::size_t bytes = 0;
  if (cudaStreamSynchronize(stream) != cudaSuccess || cufftGetSize(*owned, &bytes) != CUFFT_SUCCESS ||
      !HandleCache<Kind, cufftHandle>::all().keep(kind, *owned, bytes + codeBytes)) {
    const auto alone = excludeOtherJobs();
    cufftDestroy(*owned);
  }
}

Fft::Plan Fft::makePlan(const Vec3<int>& grid, cufftType type, cudaStream_t stream) {
  const Kind kind{grid.x, grid.y, grid.z, type};
  const std::optional<cufftHandle> cached = HandleCache<Kind, cufftHandle>::all().take(kind);
  auto handle = std::make_unique<cufftHandle>(cached.value_or(0));
  if (!cached) {
    const auto alone = excludeOtherJobs();
    check(cufftPlan3d(handle.get(), grid.z, grid.y, grid.x, type), "planning the FFT");
  }
  Plan plan(handle.release(), {kind, stream});
  check(cufftSetStream(*plan, stream), "planning the FFT");
  return plan;
}

Fft::Fft(const Vec3<int>& grid, std::size_t realSize, cudaStream_t stream)
    : forward_(makePlan(grid, realSize == sizeof(float) ? CUFFT_R2C : CUFFT_D2Z, stream)),
      inverse_(makePlan(grid, realSize == sizeof(float) ? CUFFT_C2R : CUFFT_Z2D, stream)) {}

void Fft::forward(void* grid, void* spectrum) const {
  const auto alone = excludeOtherJobs();
  noteKernel("forward FFT");
  check(cufftXtExec(*forward_, grid, spectrum, CUFFT_FORWARD), "starting the forward FFT");
}

void Fft::inverse(void* spectrum, void* grid) const {
  const auto alone = excludeOtherJobs();
  noteKernel("inverse FFT");
  check(cufftXtExec(*inverse_, spectrum, grid, CUFFT_INVERSE), "starting the inverse FFT");
}

}  // namespace pmecheck::cuda
