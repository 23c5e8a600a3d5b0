#pragma once

#include <optional>
#include <vector>

#include "cases/case.h"
#include "run/schedule.h"
#include "run/slurm.h"

namespace pmecheck::run {

struct RunOptions {
  cases::CaseSelection cases;
  devices::DeviceSelection devices;
  std::vector<std::string> precisions;  ///< ours, or an external engine's own; the usual ones if empty
  std::vector<std::string> engines;
  engines::ToleranceOverride tolerance;
  std::optional<Path> out;
  bool limitsEngines = false;  ///< --timeout was given, and is each command's limit
  bool listOnly = false;
  bool isStrict = false;
  bool showsTable = false;
  bool sweeps = false;  ///< the multiprocessors, although cases were named
  SlurmOptions slurm;
};

/// `pmecheck run`. Returns the exit status.
int runSuite(const RunOptions& options);

}  // namespace pmecheck::run
