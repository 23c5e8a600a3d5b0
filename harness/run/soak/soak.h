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

/// Fills the device with copies of the workload and runs them in turn, until the time is up, Ctrl-C, or the
/// first repeat or audit that is wrong. Only a soak that ran its whole time can pass.
results::Result soakDevice(const SoakPlan& plan, devices::Worker& worker, SensorLog& sensors,
                           report::Console& console);

}  // namespace pmecheck::run
