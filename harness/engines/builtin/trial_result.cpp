#include "engines/builtin/trial_result.h"

#include <algorithm>
#include <cmath>

#include "base/errors.h"
#include "results/dif.h"

namespace pmecheck::engines {
namespace {

void addCurves(const verdict::Reference& reference, const Trial& trial, results::Result& result,
               results::Detail& detail) {
  const verdict::Envelope envelope = verdict::envelopeInForce(reference, trial.precision);
  for (std::size_t i = 0; i < std::min(trial.printed.size(), reference.trajectory.size()); ++i) {
    const Energies& saved = reference.trajectory[i];
    const auto step = static_cast<double>(saved.step);
    detail.difference.push_back({step, std::abs(trial.printed[i][Term::potential] - saved[Term::potential])});
    detail.envelope.push_back({step, envelope[i][static_cast<std::size_t>(Term::potential)]});
  }
  if (!detail.difference.empty()) {
    result.startError =
        detail.difference.front().value / std::abs(reference.trajectory.front()[Term::potential]);
  }
}

}  // namespace

std::string inputsHashOf(const cases::Inputs& inputs) {
  std::string hashes;
  for (const auto& [role, hash] : inputs.hashes) {
    hashes += hash;
  }
  return hashOf(hashes);
}

std::vector<Energies> savedSteps(const cases::PreparedCase& prepared) {
  const md::Parameters& params = prepared.subject().model.params;
  std::vector<Energies> saved =
      prepared.reference() != nullptr ? prepared.reference()->trajectory : std::vector<Energies>{};
  for (Energies& step : saved) {
    step.time = params.startTime + step.step * params.dt;
  }
  return saved;
}

void completeResult(const cases::PreparedCase& prepared, const Trial& trial, const DeviceInfo& device,
                    results::Result& result) {
  const std::vector<Energies> saved = prepared.reference() != nullptr ? savedSteps(prepared) : trial.printed;
  const std::string heading = prepared.inputs().mdoutHeading(device, result.build, trial.precision);
  results::Detail detail{.differingLines = results::differingLines(heading, trial.printed, saved)};
  if (const verdict::Reference* const reference = prepared.reference()) {
    addCurves(*reference, trial, result, detail);
  }
  result.output = results::formatOutput(heading, trial.printed, saved);
  result.largestRelativeDifference = trial.trajectory.largestRelativeDifference;
  result.stepsRun = std::max(0, trial.first.lastStep - prepared.subject().model.params.firstStep + 1);
  if (trial.first.seconds > 0) {
    result.steps = std::min<double>(trial.first.lastStep, static_cast<double>(result.stepsRun));
    result.stepSeconds = trial.first.seconds;
  }
  try {
    const audit::RunAudit::Findings& findings = trial.audit->findings();
    detail.stages = findings.stageBits;
    detail.stages.push_back(verdict::bitsOfTrajectory(trial.first));
    result.bits = hashOf(detail.stages);
    results::takeJudgement(judgeTrial(prepared, trial), result, detail);
    result.stepsAudited = static_cast<int>(findings.steps.size());
  } catch (const RunError& error) {
    result.judgement.reason = error.what();
  }
  result.detail = std::make_shared<const results::Detail>(std::move(detail));
}

}  // namespace pmecheck::engines
