#pragma once

#include <functional>
#include <span>

#include "report/console.h"
#include "report/result.h"
#include "suite/devices.h"
#include "suite/trial.h"

namespace pmecheck {

/// What `run` takes unless told otherwise, and what a failure is tried again in.
inline constexpr std::array kUsualPrecisions{Precision::spdp, Precision::dpdp};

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

/// Runs all devices at once, each through one worker at a time in which small cases share a card, and judges
/// each trial while its device goes on to the next. Hands over the results one at a time, each device's in
/// order. After Ctrl-C it hands over those that had run, and returns.
void runShifts(std::span<const Shift> shifts, const ShiftSettings& settings, Console& console,
               const std::function<void(Result)>& deliver);

}  // namespace pmecheck
