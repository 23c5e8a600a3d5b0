#include "engines/builtin/trial.h"

#include <fmt/format.h>

#include <set>

#include "base/errors.h"
#include "engines/builtin/host_replay.h"
#include "md/runtime/printed.h"
#include "verdict/judge.h"
#include "verdict/repeat.h"
#include "worker/checkpoint.h"

namespace pmecheck::engines {

std::vector<Energies> printedSteps(const md::Parameters& params, const std::vector<md::StepRecord>& frames) {
  std::vector<Energies> printed;
  for (const md::StepRecord& frame : frames) {
    if (params.isPrinted(frame.step)) {
      printed.push_back(md::energiesOf(params, frame));
    }
  }
  return printed;
}

md::State jittered(md::State state, double distance, std::mt19937_64& random) {
  const auto shift = [&] { return distance * (static_cast<double>(random()) * 0x1p-63 - 1); };
  for (Vec3d& position : state.positions) {
    position += {shift(), shift(), shift()};
  }
  return state;
}

Trial runTrial(const cases::PreparedCase& prepared, Precision precision, const ToleranceOverride& overrides,
               const worker::JobRunner& runner) {
  const verdict::Reference* const reference = prepared.reference();
  const audit::Subject& subject = prepared.subject();
  Trial trial;
  trial.precision = precision;
  trial.audit = std::make_shared<audit::RunAudit>(
      subject, precision, [&prepared, precision]() -> auto& { return prepared.expectation(precision); });
  runner({.model = subject.model,
          .start = subject.start,
          .precision = precision,
          .probe = worker::Job::Probe::stages},
         [&](worker::Reply reply) {
           md::Stages* const stages = std::get_if<md::Stages>(&reply);
           stages != nullptr ? trial.audit->add(std::move(*stages)) : trial.first.add(std::move(reply));
         });

  const verdict::Tolerance usual = verdict::Tolerance::usual(precision);
  const verdict::Tolerance tolerance{overrides.relative.value_or(usual.relative),
                                     overrides.absolute.value_or(usual.absolute)};
  trial.printed = printedSteps(subject.model.params, trial.first.records);
  if (reference != nullptr) {
    trial.trajectory = verdict::compareTrajectory(*reference, precision, tolerance, trial.printed);
  }

  if (const std::optional<cases::Inputs>& other = prepared.interlude()) {
    runner({.model = other->subject.model, .start = other->subject.start, .precision = precision},
           [](const worker::Reply& /*judged by its own case*/) {});
  }

  worker::Job again{.model = subject.model,
                    .start = subject.start,
                    .precision = precision,
                    .fill = md::Fill::poison,
                    .tracesSteps = true};
  const std::vector<int> inFull = verdict::planAudits(subject.model.params, trial.first, trial.trajectory);
  const worker::ReplySink keep = [&](worker::Reply reply) {
    md::Trace* const trace = std::get_if<md::Trace>(&reply);
    trace != nullptr ? trial.audit->add(std::move(*trace), inFull) : trial.second.add(std::move(reply));
  };
  if (const std::optional<int> pause = prepared.procedure().pausesAfter) {
    worker::Job firstPart = again;
    firstPart.pausesAfter = *pause;
    runner(std::move(firstPart), keep);
    again.start =
        worker::decodePause(worker::encodePause({.state = trial.second.finalState}), "checkpoint").state;
  }
  if (trial.second.blowUp.empty()) {
    runner(std::move(again), keep);
  }
  trial.audit->close();
  return trial;
}

verdict::Judgement judgeTrial(const cases::PreparedCase& prepared, const Trial& trial) {
  const audit::Subject& subject = prepared.subject();
  verdict::Checks checks = prepared.referenceChecks();
  const auto append = [&](const verdict::Checks& more) {
    checks.insert(checks.end(), more.begin(), more.end());
  };
  const audit::RunAudit::Findings& findings = trial.audit->findings();
  if (findings.ofStages.empty()) {
    throw RunError("the worker handed over no stages, so they are unchecked");
  }
  append(findings.ofStages);
  append(findings.ofSteps);
  std::set<int> inFull;
  std::ranges::for_each(findings.ofSteps, [&](const verdict::Check& done) { inFull.insert(done.step); });

  checks.push_back(verdict::compareRepeat(trial.first, trial.second));
  checks.push_back(verdict::checkListAge(subject.model.params, trial.first));
  append(verdict::checkRun(prepared.reference(), trial.first, trial.printed));
  const int audited = static_cast<int>(findings.steps.size());
  const md::Parameters& params = subject.model.params;
  if (std::ranges::all_of(checks, &verdict::Check::holds)) {
    if (const int due = params.lastStep - params.firstStep + 1; audited != due) {
      throw RunError(fmt::format("the worker handed over {} of the {} steps, so the others are unchecked",
                                 audited, due));
    }
    if (const std::optional<verdict::Departure>& strayed = trial.trajectory.beyondEnvelope) {
      checks.push_back(checkHostReplay(prepared, strayed->step));
    }
  }
  verdict::Judgement judgement =
      verdict::judge(std::move(checks), trial.trajectory, audited, audited - static_cast<int>(inFull.size()));
  if (prepared.reference() == nullptr && verdict::hasPassed(judgement.verdict)) {
    judgement.reason += "; no reference";
  }
  return judgement;
}

}  // namespace pmecheck::engines
