#include "devices/sensors.h"

#include <algorithm>

namespace pmecheck::devices {

SensorReader::SensorReader(double timeout) {
  // The CPU's worker sorts first, and starts wherever the runner does.
  if (const std::vector<Build> builds = installedBuilds(); !builds.empty()) {
    worker_.emplace(builds.front(), DeviceInfo{}, timeout);
  }
}

// NOLINTNEXTLINE(misc-no-recursion): see Worker::ask()
std::vector<CardStatus> SensorReader::read(worker::ReadSensors request) {
  try {
    return worker_ ? worker_->sensors(request).cards : std::vector<CardStatus>{};
  } catch (const RunError& error) {
    fault_ = error.what();
    worker_.reset();
    return {};
  }
}

std::optional<CardStatus> statusOf(const DeviceInfo& device, const std::vector<CardStatus>& cards) {
  for (CardStatus card : cards) {
    if (!device.isCpu() && card.device.uuid == device.uuid) {
      return card;
    }
    if (device.uuid.starts_with("MIG-") && card.device.pciAddress == device.pciAddress) {
      card.device.freeBytes.reset();
      card.reading.usedBytes.reset();
      return card;
    }
  }
  return {};
}

}  // namespace pmecheck::devices
