#include "suite/trial.h"

#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include "md/printed.h"
#include "verdict/judge.h"
#include "verdict/repeat.h"
#include "worker/checkpoint.h"

namespace pmecheck {

std::vector<Energies> printedSteps(const Rules& rules, const std::vector<Frame>& frames) {
  std::vector<Energies> printed;
  for (const Frame& frame : frames) {
    if (rules.isPrinted(frame.step)) {
      printed.push_back(energiesOf(rules, frame));
    }
  }
  return printed;
}

Trial runTrial(const PreparedCase& prepared, Precision precision, const ToleranceOverride& overrides,
               const JobRunner& runner) {
  const Reference& reference = prepared.reference();
  const Subject& subject = prepared.subject();
  Trial trial;
  trial.precision = precision;
  runner(
      {.model = subject.model, .start = subject.start, .precision = precision, .probe = Job::Probe::stages},
      [&](Reply reply) { trial.first.add(std::move(reply)); });

  const Tolerance usual = Tolerance::usual(precision);
  const Tolerance tolerance{overrides.relative.value_or(usual.relative),
                            overrides.absolute.value_or(usual.absolute)};
  trial.printed = printedSteps(subject.model.rules, trial.first.frames);
  trial.trajectory = compareTrajectory(reference, precision, tolerance, trial.printed);

  if (const std::optional<Inputs>& other = prepared.interlude()) {
    runner({.model = other->subject.model, .start = other->subject.start, .precision = precision},
           [](const Reply& /*judged by its own case*/) {});
  }

  Job again{.model = subject.model,
            .start = subject.start,
            .precision = precision,
            .fill = Fill::poison,
            .captureSteps = planAudits(subject.model.rules, trial.first, trial.trajectory)};
  const ReplySink keep = [&](Reply reply) { trial.second.add(std::move(reply)); };
  if (const std::optional<int> pause = prepared.procedure().pausesAfter) {
    Job firstPart = again;
    firstPart.pausesAfter = *pause;
    runner(std::move(firstPart), keep);
    again.start = decodePause(encodePause({.state = trial.second.finalState}), "checkpoint").state;
  }
  if (trial.second.blowUp.empty()) {
    runner(std::move(again), keep);
  }
  return trial;
}

Judgement judgeTrial(const PreparedCase& prepared, const Trial& trial) {
  const Subject& subject = prepared.subject();
  Checks checks = prepared.referenceChecks();
  const auto append = [&](const Checks& more) { checks.insert(checks.end(), more.begin(), more.end()); };
  const Expectation& atStart = prepared.expectation(trial.precision);
  const std::vector<Capture>& captures = trial.second.captures;
  std::vector<Checks> parts(1 + captures.size());
  const Stages none;
  const auto check = [&](std::size_t i) {
    return i == 0 ? checkStages(subject, trial.precision, atStart,
                                trial.first.stages ? *trial.first.stages : none)
                  : auditStep(subject, trial.precision, captures[i - 1], &atStart);
  };
  const auto checkAll = [&] {
    tbb::parallel_for(std::size_t{0}, parts.size(), [&](std::size_t i) {
      // An audit waits for its own loops, and must not take up another whole audit meanwhile.
      tbb::this_task_arena::isolate([&] { parts[i] = check(i); });
    });
  };
  // Each audit of a protein takes tens of megabytes, so their number must not grow with the cores.
  static tbb::task_arena few(std::min(6, tbb::info::default_concurrency()));
  subject.model.rules.atomCount > 10'000 ? few.execute(checkAll) : checkAll();
  std::ranges::for_each(parts, append);

  checks.push_back(compareRepeat(trial.first, trial.second));
  checks.push_back(checkListAge(subject.model.rules, trial.first));
  append(checkRun(prepared.reference(), trial.first, trial.printed));
  return judge(std::move(checks), trial.trajectory);
}

}  // namespace pmecheck
