#pragma once

#include <optional>
#include <vector>

#include "suite/case.h"
#include "suite/devices.h"
#include "suite/trial.h"

namespace pmecheck {

struct RunOptions {
  CaseSelection cases;
  DeviceSelection devices;
  std::vector<Precision> precisions{Precision::spdp, Precision::dpdp};
  ToleranceOverride tolerance;
  std::optional<Path> out;
  bool listOnly = false;
  bool isStrict = false;
};

/// `pmecheck run`. Returns the exit status.
int runSuite(const RunOptions& options);

}  // namespace pmecheck
