#pragma once

#include <optional>
#include <string>

#include "cases/case.h"
#include "devices/devices.h"
#include "run/slurm.h"
#include "system/precision.h"

namespace pmecheck::run {

struct SoakOptions {
  cases::CaseSelection cases;  ///< must select one; by default DHFR
  devices::DeviceSelection devices;
  Precision precision = Precision::spdp;
  double seconds = 600;
  int steps = 0;  ///< of each repeat; 0: as suits the device
  std::optional<Path> out;
  SlurmOptions slurm;
};

/// `pmecheck soak`. Returns the exit status.
int soak(const SoakOptions& options);

}  // namespace pmecheck::run
