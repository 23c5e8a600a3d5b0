#pragma once

#include "report/console.h"
#include "report/result.h"
#include "suite/prepared_case.h"
#include "suite/sensor_log.h"

namespace pmecheck {

struct SoakPlan {
  const PreparedCase* prepared = nullptr;  ///< whose reference the auditor must reproduce
  const Inputs* workload = nullptr;        ///< what is repeated
  Precision precision = Precision::spdp;
  double seconds = 0;
};

/// Fills the device with copies of the workload and runs them in turn, until the time is up, Ctrl-C, or the
/// first repeat or audit that is wrong.
Result soakDevice(const SoakPlan& plan, Worker& worker, SensorLog& sensors, Console& console);

}  // namespace pmecheck
