#pragma once

#include <functional>
#include <span>

#include "devices/devices.h"
#include "engines/builtin/trial.h"
#include "report/terminal/console.h"
#include "results/result.h"
#include "run/hardware/sweep.h"

namespace pmecheck::run {

/// What `run` takes unless told otherwise, and what a failure is tried again in.
inline constexpr std::array kUsualPrecisions{Precision::spdp, Precision::dpdp};

struct Assignment {
  const cases::PreparedCase* prepared = nullptr;
  Precision precision = Precision::dpdp;
  devices::Build build;
};

/// A device and what it is to run.
struct DeviceQueue {
  DeviceInfo device;
  std::vector<Assignment> assignments;
};

struct RunSettings {
  engines::ToleranceOverride tolerance;
  double timeout = 0;
  bool sweeps = false;  ///< each card, after the cases of each build
};

/// Runs all devices at once, each through one worker at a time in which small cases share a card, and judges
/// each trial while its device goes on to the next. Hands over the results one at a time, each device's in
/// order. After Ctrl-C it hands over those that had run, and returns. It returns the sweeps.
std::vector<SweepResult> runQueues(std::span<const DeviceQueue> queues, const RunSettings& settings,
                                   report::Console& console,
                                   const std::function<void(results::Result)>& deliver);

}  // namespace pmecheck::run
