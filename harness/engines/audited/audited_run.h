#pragma once

#include <functional>

#include "cases/case.h"
#include "engines/builtin/trial.h"
#include "engines/engine.h"
#include "results/result.h"

namespace pmecheck::engines {

/// The part of a run that needs the device no more. It fills in a result's judgement, steps, output and
/// detail, and throws RunError.
using PendingAudit = std::function<void(results::Result&)>;

struct ExternalRun {
  const cases::Case* entry = nullptr;
  cases::EngineSpec spec;
  std::string precision;
  const DeviceInfo* device = nullptr;
  ToleranceOverride tolerance;
};

/// Runs a case on another engine: with every step written and, where that tests more, again with the settings
/// of production. Throws RunError, or Unsupported for a case that the engine or the auditor cannot do.
PendingAudit runForAudit(const ExternalRun& request);

}  // namespace pmecheck::engines
