#pragma once

#include <cstdint>
#include <string>

namespace pmecheck {

struct DeviceInfo {
  std::string label;  ///< "cpu", or "gpu" and the index among the visible cards
  std::string name;
  std::string uuid;  ///< in the form that CUDA_VISIBLE_DEVICES takes; empty for the CPU
  std::string pciAddress;
  std::string capability;
  std::string driver;  ///< the newest CUDA version that the driver supports
  std::uint64_t memoryBytes = 0;

  [[nodiscard]] bool isCpu() const { return uuid.empty(); }
};

struct BuildInfo {
  std::string compiler;
  std::string flags;
  std::string fft;
};

}  // namespace pmecheck
