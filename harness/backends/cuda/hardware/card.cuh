#pragma once

#include <limits>
#include <optional>

#include "backends/cuda/hardware/confinement.cuh"
#include "backends/cuda/hardware/heater.cuh"

namespace pmecheck::cuda {

class Card final : public CardTests {
 public:
  Card() { forgetNotedKernels(); }

  CardLayout layout() override { return confinement_.layout(); }
  void confine(const Multiprocessors& open, const std::function<void()>& work) override {
    confinement_.confine(open, work);
  }
  std::vector<std::string> kernels() override { return notedKernels(); }

  HeldMemory holdMemory(std::uint64_t bytesToLeave) override { return soaking().memory.hold(bytesToLeave); }

  MemoryFindings testMemory(MemoryTest test, const Multiprocessors& open) override {
    constexpr std::uint64_t sampleEach = std::uint64_t{128} << 20U;
    const std::uint64_t bytes = test == MemoryTest::sample
                                    ? sampleEach * (open.empty() ? layout().multiprocessors : open).size()
                                    : std::numeric_limits<std::uint64_t>::max();
    MemoryFindings findings;
    HeldStretches& memory = soaking().memory;
    const auto work = [&] { findings = memory.test(test, bytes); };
    open.empty() ? work() : confine(open, work);
    return findings;
  }

  LoadFindings setLoad(Load load) override { return soaking().heater.set(load); }

 private:
  /// Both are set up before the memory is taken. A sweep needs neither.
  struct Soaking {
    Soaking() : heater(memory) {}

    HeldStretches memory;
    Heater heater;
  };

  Soaking& soaking() { return soaking_ ? *soaking_ : soaking_.emplace(); }

  Confinement confinement_;
  std::optional<Soaking> soaking_;
};

}  // namespace pmecheck::cuda
