#pragma once

#include <algorithm>
#include <chrono>

#include "backends/cuda/hardware/support.cuh"

// CUDA has no call that puts a kernel on one multiprocessor. So a kernel that only waits takes every thread
// slot of the others, and the work goes where there is room. That needs no change to the work's own kernels,
// and holds for cuFFT's too.

namespace pmecheck::cuda {

/// In the host's memory.
struct Signals {
  std::array<bool, kMostMultiprocessors> isOpen;
  std::array<bool, kMostMultiprocessors> isSeen;
  int isOccupied;
  int isReleased;
  int hasExpired;
};

struct Occupation {
  unsigned arrived;
  int hasListener;
  int isReleased;
};

/// The grid fills the card. Its blocks wait for each other, and then those on open multiprocessors leave.
static __global__ void __launch_bounds__(1024)
    occupy(Signals* signals, Occupation* occupation, std::uint64_t patience) {
  if (threadInBlock() == 0) {
    const std::uint64_t end = nanoseconds() + patience;
    const auto await = [&](const auto& isOver) {
      while (!isOver() && nanoseconds() < end) {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 700
        __nanosleep(5000);
#endif
      }
      if (!isOver()) {
        live(signals->hasExpired) = 1;
      }
    };
    if (atomicAdd(&occupation->arrived, 1) + 1 == gridDim.x) {
      live(signals->isOccupied) = 1;
      __threadfence_system();
    }
    await([&] { return live(occupation->arrived) == gridDim.x; });
    if (!live(signals->isOpen[multiprocessorId()])) {
      // One block asks the host, so that the link stays free.
      const bool listens = atomicExch(&occupation->hasListener, 1) == 0;
      await([&] { return live(listens ? signals->isReleased : occupation->isReleased) != 0; });
      live(occupation->isReleased) = 1;
    }
  }
  __syncthreads();
}

/// Its blocks stay long enough to spread over every multiprocessor that has room.
static __global__ void markMultiprocessors(Signals* signals) {
  live(signals->isSeen[multiprocessorId()]) = true;
  for (const long long start = clock64(); clock64() - start < 20'000;) {
  }
}

class Confinement {
 public:
  Confinement() {
    for (int launches = 0; launches < 100 && std::ssize(layout_.multiprocessors) < count_; ++launches) {
      layout_.multiprocessors = mark(32 * count_);
    }
    try {
      if (std::ssize(layout_.multiprocessors) != count_) {
        throw Unconfined("kernels reach only some of its multiprocessors");
      }
      confine({layout_.multiprocessors.back()}, [] {}, kTrialSeconds);
    } catch (const Unconfined& reason) {
      layout_.whyNotConfined = reason.what();
    }
  }

  [[nodiscard]] const CardLayout& layout() const { return layout_; }

  void confine(const Multiprocessors& open, const std::function<void()>& work, double seconds = kSeconds) {
    Signals& signals = *signals_ = {};
    for (const int multiprocessor : open) {
      signals.isOpen.at(multiprocessor) = true;
    }
    check(cudaDeviceSynchronize(), kDoing);
    occupation_.clear();
    const int blocksEach = (threads_ + 1023) / 1024;
    launch(occupy, waiting_.get(), count_ * threads_, threads_ / blocksEach, Start::plain, &signals,
           occupation_.get(), static_cast<std::uint64_t>(seconds * 1e9));
    {
      const auto release = [](Signals* all) { live(all->isReleased) = 1; };
      const std::unique_ptr<Signals, decltype(release)> held(&signals, release);
      const auto end = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
      while (live(signals.isOccupied) == 0 && std::chrono::steady_clock::now() < end) {
      }
      if (const Multiprocessors seen = mark(4 * static_cast<int>(open.size()));
          !std::includes(open.begin(), open.end(), seen.begin(), seen.end())) {
        live(signals.hasExpired) = 1;
      } else {
        work();
      }
    }
    check(cudaStreamSynchronize(waiting_.get()), kDoing);
    if (live(signals.hasExpired) != 0) {
      throw Unconfined(
          "work could not be kept to chosen multiprocessors, as happens under MPS, a profiler or "
          "CUDA_LAUNCH_BLOCKING");
    }
  }

 private:
  struct Unconfined : RunError {
    using RunError::RunError;
  };

  /// After so long the waiting kernel ends by itself, so nothing here can hang a card.
  static constexpr double kSeconds = 20;
  static constexpr double kTrialSeconds = 1;
  static constexpr const char* kDoing = "keeping work to chosen multiprocessors";

  /// Returns all that were seen since the signals were cleared.
  [[nodiscard]] Multiprocessors mark(int blocks) const {
    launch(markMultiprocessors, marking_.get(), blocks * kWarp, kWarp, Start::plain, signals_.get());
    check(cudaStreamSynchronize(marking_.get()), kDoing);
    Multiprocessors seen;
    for (int id = 0; id < kMostMultiprocessors; ++id) {
      if (live(signals_->isSeen[id])) {
        seen.push_back(id);
      }
    }
    return seen;
  }

  int count_ = attributeOfCard(cudaDevAttrMultiProcessorCount);
  int threads_ = attributeOfCard(cudaDevAttrMaxThreadsPerMultiProcessor);
  Stream waiting_ = makeStream();
  Stream marking_ = makeStream();
  Pinned<Signals> signals_ = allocatePinned<Signals>();
  DeviceValue<Occupation> occupation_{waiting_.get()};
  CardLayout layout_;
};

}  // namespace pmecheck::cuda
