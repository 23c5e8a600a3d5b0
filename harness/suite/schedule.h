#pragma once

#include <functional>
#include <span>

#include "report/console.h"
#include "report/result.h"
#include "suite/devices.h"
#include "suite/trial.h"

namespace pmecheck {

struct Assignment {
  const PreparedCase* prepared = nullptr;
  Precision precision = Precision::dpdp;
  Build build;
};

/// A device and what it is to run.
struct Shift {
  DeviceInfo device;
  std::vector<Assignment> assignments;
};

struct ShiftSettings {
  ToleranceOverride tolerance;
  double timeout = 0;
};

/// Runs all devices at once, each through one worker at a time, and judges each trial while its
/// device goes on to the next. Hands over the results one at a time, each device's in order.
void runShifts(std::span<const Shift> shifts, const ShiftSettings& settings, Console& console,
               const std::function<void(Result)>& deliver);

}  // namespace pmecheck
