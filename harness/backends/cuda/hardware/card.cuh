#pragma once

#include <limits>

#include "backends/cuda/hardware/confinement.cuh"
#include "backends/cuda/hardware/heater.cuh"

namespace pmecheck::cuda {

class Card final : public CardTests {
 public:
  CardLayout layout() override { return confinement_.layout(); }
  void confine(const Multiprocessors& open, const std::function<void()>& work) override {
    confinement_.confine(open, work);
  }
  std::vector<std::string> kernels() override { return notedKernels(); }

  HeldMemory holdMemory(std::uint64_t bytesToLeave) override { return memory_.hold(bytesToLeave); }

  MemoryFindings testMemory(MemoryTest test, const Multiprocessors& open) override {
    constexpr std::uint64_t sampleEach = std::uint64_t{128} << 20U;
    const std::uint64_t bytes = test == MemoryTest::sample
                                    ? sampleEach * (open.empty() ? layout().multiprocessors : open).size()
                                    : std::numeric_limits<std::uint64_t>::max();
    MemoryFindings findings;
    const auto work = [&] { findings = memory_.test(test, bytes); };
    open.empty() ? work() : confine(open, work);
    return findings;
  }

  LoadFindings setLoad(Load load) override { return heater_.set(load); }

 private:
  Confinement confinement_;
  HeldStretches memory_;
  Heater heater_{memory_};
};

}  // namespace pmecheck::cuda
