#pragma once

#include <functional>
#include <optional>
#include <random>

#include "audit/run_audit.h"
#include "cases/prepared_case.h"
#include "verdict/trajectory.h"
#include "worker/observations.h"
#include "worker/run_job.h"

namespace pmecheck::engines {

/// The user's overrides of the line between PASS and DRIFT.
struct ToleranceOverride {
  std::optional<double> relative;
  std::optional<double> absolute;
};

/// What a device made of a case. The first run is the plain one, after its stages. The second starts
/// from poisoned buffers and hands over every step; where the two agree bit for bit, the audits hold for
/// both.
struct Trial {
  Precision precision = Precision::dpdp;
  worker::Observations first;
  worker::Observations second;
  std::shared_ptr<audit::RunAudit> audit;  ///< it may still be at work
  std::vector<Energies> printed;
  verdict::TrajectoryComparison trajectory;
};

std::vector<Energies> printedSteps(const md::Parameters& params, const std::vector<md::StepRecord>& frames);

/// Each coordinate moved by up to this distance.
md::State jittered(md::State state, double distance, std::mt19937_64& random);

/// The device's part. The audit begins meanwhile. Throws RunError.
Trial runTrial(const cases::PreparedCase& prepared, Precision precision, const ToleranceOverride& overrides,
               const worker::JobRunner& runner);

/// Waits for the audit, and needs the device no more. Throws RunError.
verdict::Judgement judgeTrial(const cases::PreparedCase& prepared, const Trial& trial);

}  // namespace pmecheck::engines
