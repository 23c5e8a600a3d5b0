#pragma once

#include <optional>
#include <string>

#include "md/precision.h"
#include "suite/case.h"
#include "suite/devices.h"
#include "suite/slurm.h"

namespace pmecheck {

struct SoakOptions {
  CaseSelection cases;  ///< must select one; by default DHFR
  DeviceSelection devices;
  Precision precision = Precision::spdp;
  double seconds = 600;
  int steps = 0;  ///< of each repeat; 0: as suits the device
  std::optional<Path> out;
  SlurmOptions slurm;
};

/// `pmecheck soak`. Returns the exit status.
int soak(const SoakOptions& options);

}  // namespace pmecheck
