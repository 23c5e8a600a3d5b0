#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace pmecheck::inline system {

/// What is not known, or does not apply, is empty.
struct DeviceInfo {
  std::string label;  ///< "cpu", or "gpu" and the index among the visible cards
  std::string name;
  std::string uuid;  ///< in the form that CUDA_VISIBLE_DEVICES takes; empty for the CPU
  std::string pciAddress;
  std::string capability;
  std::string driver;  ///< the newest CUDA version that the driver supports
  std::uint64_t memoryBytes = 0;
  std::optional<std::uint64_t> freeBytes;
  std::optional<int> cudaIndex;
  std::optional<int> smiIndex;
  std::optional<int> multiprocessors;
  std::string computeMode;
  std::optional<bool> hasEcc;
  std::optional<bool> hasWatchdog;
  std::string driverVersion;
  std::string host;  ///< the processor and C library that prepare this device's input
  std::string serial;
  std::string vbios;

  [[nodiscard]] bool isCpu() const { return uuid.empty(); }
};

/// CUDA and NVML number the modes alike.
inline std::string computeModeNamed(int number) {
  if (number == 0) {
    return "default";
  }
  return number == 2 ? "prohibited" : "exclusive";
}

struct BuildInfo {
  std::string compiler;
  std::string flags;
  std::string fft;
  int toolkit = 0;       ///< as CUDA numbers it: 12090 is 12.9
  std::string flagSet;   ///< the name of its extra flags, if it has any
  std::string checksum;  ///< of the worker program
};

/// A card's sensors at one moment. Not every card has them all.
struct Reading {
  double seconds = 0;  ///< since the first reading
  std::optional<std::uint64_t> usedBytes;
  std::optional<unsigned> celsius;
  std::optional<unsigned> coreMhz;
  std::optional<unsigned> memoryMhz;
  std::optional<unsigned> milliwatts;
  std::optional<unsigned> percentBusy;
  std::optional<std::uint64_t> throttleReasons;  ///< NVML's bits
  std::optional<std::uint64_t> correctedErrors;  ///< ECC, since the driver was loaded
  std::optional<std::uint64_t> uncorrectedErrors;
  std::optional<unsigned> limitMilliwatts;
  std::optional<unsigned> remappedRows;  ///< in the card's life
  std::optional<bool> isRemapPending;
  std::optional<bool> hasRemapFailed;
  std::optional<unsigned> pcieReplays;
  std::optional<unsigned> linkLanes;
  std::optional<unsigned> linkGeneration;  ///< an idle card lowers it
  std::optional<unsigned> mostLinkLanes;   ///< that card and slot allow
  std::optional<unsigned> mostLinkGeneration;
  std::optional<std::vector<unsigned>> xids;  ///< the driver's error reports since the reading before
};

/// A card as nvidia-smi sees it, which is whatever CUDA_VISIBLE_DEVICES says.
struct CardStatus {
  enum class Access : std::uint8_t {
    granted,
    denied,  ///< as a cgroup or container does on purpose
    lost,    ///< it does not answer
  };

  DeviceInfo device;
  Reading reading;
  Access access = Access::granted;
  std::optional<int> migInstances;  ///< empty unless it is in MIG mode
  std::vector<int> processIds;      ///< that compute on it
};

constexpr std::uint64_t megabytes(std::uint64_t bytes) { return bytes >> 20U; }

}  // namespace pmecheck::inline system
