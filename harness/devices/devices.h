#pragma once

#include <map>
#include <string>
#include <vector>

#include "devices/installation.h"
#include "results/result.h"

namespace pmecheck::devices {

/// A device with the builds that are to run on it.
struct ChosenDevice {
  DeviceInfo device;
  std::vector<Build> builds;
};

struct ChosenDevices {
  std::vector<ChosenDevice> devices;
  std::map<std::string, BuildInfo> builds;
  /// By build: why it found no device, although devices of its kind were asked for.
  std::map<std::string, std::string> problems;
  /// Why cards that were asked for are not among the devices, although others are; empty if none is missing.
  std::string missing;
  /// The cards that nvidia-smi shows and no build sees, and why CUDA numbers the others as it does.
  std::vector<DeviceInfo> hidden;
  std::vector<std::string> notes;
  /// Set if "auto" had to take the CPU.
  std::string notice;
};

struct DeviceSelection {
  /// "auto", "gpu", "cpu", or cards by index, label or the start of their UUID.
  std::vector<std::string> devices{"auto"};
  std::vector<std::string> builds;  ///< every installed one if empty
  double timeout = 0;
  bool needsCard = false;  ///< so that "auto" never takes the CPU

  /// Whether it says "auto" or "gpu".
  [[nodiscard]] bool takesEveryCard() const;
};

/// Asks the builds what they can see. Throws InputError for a word that names no visible card.
ChosenDevices chooseDevices(const DeviceSelection& selection);

/// The options that select this case, and this result's device, precision and build, again.
std::string argumentsFor(const std::string& caseName, const results::Result& result,
                         const DeviceSelection& selection, const std::optional<Path>& suite);

}  // namespace pmecheck::devices
