#include "cuda/handles.h"

#include <cufftXt.h>

#include <algorithm>

namespace pmecheck::cuda {

Stream makeStream(Urgency urgency) {
  int low = 0;
  int high = 0;
  check(cudaDeviceGetStreamPriorityRange(&low, &high), "opening the card");
  cudaStream_t stream = nullptr;
  check(cudaStreamCreateWithPriority(&stream, cudaStreamNonBlocking, urgency == Urgency::high ? high : low),
        "creating a stream");
  return Stream(stream);
}

Event makeEvent() {
  cudaEvent_t event = nullptr;
  check(cudaEventCreateWithFlags(&event, cudaEventDisableTiming), "creating an event");
  return Event(event);
}

void* Memory::allocateBytes(std::size_t bytes) {
  void* block = nullptr;
  check(cudaMalloc(&block, std::max<std::size_t>(bytes, 1)), "allocating memory");
  blocks_.emplace_back(block);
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

void Fft::DestroyPlan::operator()(const cufftHandle* plan) const {
  const std::unique_ptr<const cufftHandle> owned(plan);
  cufftDestroy(*owned);
}

Fft::Plan Fft::makePlan(const Vec3<int>& grid, cufftType type, cudaStream_t stream) {
  auto handle = std::make_unique<cufftHandle>();
  check(cufftPlan3d(handle.get(), grid.z, grid.y, grid.x, type), "planning the FFT");
  Plan plan(handle.release());
  check(cufftSetStream(*plan, stream), "planning the FFT");
  return plan;
}

Fft::Fft(const Vec3<int>& grid, std::size_t realSize, cudaStream_t stream)
    : forward_(makePlan(grid, realSize == sizeof(float) ? CUFFT_R2C : CUFFT_D2Z, stream)),
      inverse_(makePlan(grid, realSize == sizeof(float) ? CUFFT_C2R : CUFFT_Z2D, stream)) {}

void Fft::forward(void* grid, void* spectrum) const {
  check(cufftXtExec(*forward_, grid, spectrum, CUFFT_FORWARD), "starting the forward FFT");
}

void Fft::inverse(void* spectrum, void* grid) const {
  check(cufftXtExec(*inverse_, spectrum, grid, CUFFT_INVERSE), "starting the inverse FFT");
}

}  // namespace pmecheck::cuda
