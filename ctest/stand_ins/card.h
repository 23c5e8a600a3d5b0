#pragma once

#include <algorithm>
#include <numeric>
#include <utility>

#include "../stand_ins/script.h"
#include "system/card_tests.h"

namespace pmecheck::test {

/// The tests of the hardware, on a card of script.h.
class ScriptedTests final : public CardTests {
 public:
  static constexpr int kBadMultiprocessor = 5;

  explicit ScriptedTests(ScriptedCard card) : card_(card) {}

  /// Whether the bad one takes part in what runs now.
  static bool& usesBadMultiprocessor() {
    static bool uses = true;
    return uses;
  }

  CardLayout layout() override {
    Multiprocessors all(card_.multiprocessors());
    std::iota(all.begin(), all.end(), 0);
    return {all, card_.is("divisible") ? "" : "the script does not allow it"};
  }

  void confine(const Multiprocessors& open, const std::function<void()>& work) override {
    usesBadMultiprocessor() = std::ranges::binary_search(open, kBadMultiprocessor);
    work();
    usesBadMultiprocessor() = true;
  }

  std::vector<std::string> kernels() override { return {"one", "another"}; }

  HeldMemory holdMemory(std::uint64_t bytesToLeave) override {
    bytes_ = card_.freeBytes() - std::min(bytesToLeave, card_.freeBytes());
    return {bytes_, card_.freeBytes()};
  }

  MemoryFindings testMemory(MemoryTest test, const Multiprocessors& open) override {
    constexpr std::uint64_t bit = std::uint64_t{1} << 37U;
    const bool isCopy = test == MemoryTest::hostCopies;
    const bool hasBadReader = open.empty() || std::ranges::binary_search(open, kBadMultiprocessor);
    std::uint64_t address = 0x1234'5678;
    if (card_.is("bad-loads") && hasBadReader && !isCopy) {
      address += 8 * ++scatter_;
    } else if (!card_.is(isCopy ? "bad-link" : "stuck-bit") &&
               !(test == MemoryTest::invert && card_.is("fading-bit"))) {
      return {bytes_};
    }
    return {bytes_, 1, address, address, bit, {{address, bit, 0, isCopy ? -1 : 2}}};
  }

  LoadFindings setLoad(Load load) override {
    LoadFindings findings;
    if (std::exchange(load_, load) != Load::none) {
      for (int id = card_.is("half-shared") ? card_.multiprocessors() / 2 : 0; id < card_.multiprocessors();
           ++id) {
        const bool isBad = id == kBadMultiprocessor && card_.is("bad-unit");
        findings.units.push_back({id, Unit::fp64, 1000, isBad ? 1U : 0U, 4000});
      }
      findings.pulses = 1;
    }
    return findings;
  }

 private:
  ScriptedCard card_;
  std::uint64_t bytes_ = 0;
  std::uint64_t scatter_ = 0;
  Load load_ = Load::none;
};

}  // namespace pmecheck::test
