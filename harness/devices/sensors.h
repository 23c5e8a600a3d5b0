#pragma once

#include <optional>
#include <vector>

#include "devices/worker.h"

namespace pmecheck::devices {

/// Reads NVML through a worker, since a card in trouble can hang any call to it. The worker ends with the
/// thread that first reads.
class SensorReader {
 public:
  explicit SensorReader(double timeout);

  /// Empty where there is no NVML, and from the first time that it does not answer.
  std::vector<CardStatus> read(worker::ReadSensors request = {});
  /// Why it stopped answering; empty if it has not.
  [[nodiscard]] const std::string& fault() const { return fault_; }

 private:
  std::optional<Worker> worker_;
  std::string fault_;
};

/// By UUID. A MIG instance has its card's status, less the memory.
std::optional<CardStatus> statusOf(const DeviceInfo& device, const std::vector<CardStatus>& cards);

}  // namespace pmecheck::devices
