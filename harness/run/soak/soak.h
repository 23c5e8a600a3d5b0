#pragma once

#include "cases/prepared_case.h"
#include "report/terminal/console.h"
#include "results/result.h"
#include "run/soak/sensor_log.h"

namespace pmecheck::run {

struct SoakPlan {
  const cases::PreparedCase* prepared = nullptr;  ///< whose reference the auditor must reproduce
  const cases::Inputs* workload = nullptr;        ///< what is repeated
  Precision precision = Precision::spdp;
  double seconds = 0;
};

/// Tests a card's memory, and repeats the workload on it under heat and steps of load, until the time is up,
/// Ctrl-C, or the first fault, whose place it then seeks. The CPU only repeats. Only a soak that ran its
/// whole time can pass.
results::Result soakDevice(const SoakPlan& plan, devices::Worker& worker, SensorLog& sensors,
                           report::Console& console);

}  // namespace pmecheck::run
