#pragma once

#include <string>
#include <vector>

namespace pmecheck::devices {

struct DevicesOptions {
  std::vector<std::string> builds;
  bool asJson = false;
};

/// `pmecheck devices`. Returns the exit status.
int showDevices(const DevicesOptions& options);

}  // namespace pmecheck::devices
