#pragma once

#include <optional>
#include <vector>

#include "suite/case.h"
#include "suite/schedule.h"
#include "suite/slurm.h"

namespace pmecheck {

struct RunOptions {
  CaseSelection cases;
  DeviceSelection devices;
  std::vector<std::string> precisions;  ///< ours, or an external engine's own; the usual ones if empty
  std::vector<std::string> engines;
  ToleranceOverride tolerance;
  std::optional<Path> out;
  bool listOnly = false;
  bool isStrict = false;
  bool showsTable = false;
  SlurmOptions slurm;
};

/// `pmecheck run`. Returns the exit status.
int runSuite(const RunOptions& options);

}  // namespace pmecheck
