#pragma once

#include <array>
#include <cstdint>

// The layouts that NVML fills in. Its header is not part of every toolkit, and the CPU worker, which
// reads the sensors, is built with none.

namespace pmecheck::nvml {

struct Pci {
  std::array<char, 16> shortAddress{};
  unsigned domain = 0;
  unsigned bus = 0;
  unsigned device = 0;
  std::array<unsigned, 2> products{};
  std::array<char, 32> address{};
};

struct Memory {
  unsigned version = sizeof(Memory) | 2U << 24U;
  std::uint64_t total = 0;
  std::uint64_t reserved = 0;
  std::uint64_t free = 0;
  std::uint64_t used = 0;
};

struct Utilization {
  unsigned cores = 0;
  unsigned memory = 0;
};

enum Clock : std::uint8_t { kCoreClock = 1, kMemoryClock = 2 };
enum EccKind : std::uint8_t { kCorrected, kUncorrected };

}  // namespace pmecheck::nvml
