#pragma once

namespace pmecheck {

struct DevicesOptions {
  bool asJson = false;
};

/// `pmecheck devices`. Returns the exit status.
int showDevices(const DevicesOptions& options);

}  // namespace pmecheck
