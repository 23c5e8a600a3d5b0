#pragma once

#include <optional>
#include <string>
#include <vector>

#include "run/recorder.h"

namespace pmecheck::run {

struct SlurmOptions {
  std::optional<std::string> options;  ///< for srun, split as a shell would
  std::vector<std::string> command;    ///< pmecheck's arguments on each node, without --out
};

/// Runs the command once on every node of a job, each into OUT/nodes/NODE, and merges what they wrote.
/// Unless the selection says otherwise, each must test as many cards as Slurm gave it. Returns the exit
/// status.
int runOnSlurm(const SlurmOptions& slurm, const devices::DeviceSelection& selection,
               const std::optional<Path>& out, Recorder::Table table);

}  // namespace pmecheck::run
