#include "worker/run_job.h"

#include <algorithm>
#include <chrono>

#include "formats/errors.h"

namespace pmecheck {
namespace {

using Clock = std::chrono::steady_clock;

/// Stretches between reports grow until they take this long. Their length changes no result.
constexpr std::chrono::duration<double> kReportInterval{0.1};
constexpr int kAtomStepsAtFirst = 1'000'000;

double runSteps(const Job& job, Engine& engine, const ReplySink& reply) {
  const Rules& rules = job.model.rules;
  int stretch = std::max(1, kAtomStepsAtFirst / rules.atomCount);
  auto capture = job.captureSteps.begin();
  std::chrono::duration<double> elapsed{};
  for (auto next = static_cast<int>(job.start.scalars.step); next <= rules.lastStep;) {
    int last = next;
    if (capture != job.captureSteps.end() && *capture == next) {
      ++capture;
      reply(engine.captureStep());
    } else {
      last = std::min(rules.lastStep, next + stretch - 1);
      if (capture != job.captureSteps.end()) {
        last = std::min(last, *capture - 1);
      }
      if (const int every = rules.restartInterval; every > 0) {
        last = std::min(last, (std::max(next, 1) + every - 1) / every * every);
      }
      const Clock::time_point start = Clock::now();
      engine.advanceTo(last);
      const auto took = Clock::now() - start;
      elapsed += took;
      stretch *= took < kReportInterval && last - next + 1 == stretch ? 2 : 1;
    }
    reply(Progress{last, engine.takeFrames()});
    if (last > 0 && last < rules.lastStep && Rules::isDue(last, rules.restartInterval)) {
      reply(Checkpoint{engine.state()});
    }
    next = last + 1;
  }
  return elapsed.count();
}

}  // namespace

void runJob(const Job& job, Engine& engine, const ReplySink& reply) {
  if (job.probe == Job::Probe::forcesOnly) {
    engine.load(job.start);
    reply(engine.probe(nullptr));
    reply(Finished{job.start});
    return;
  }
  if (job.probe == Job::Probe::stages) {
    reply(probeStages(engine, job.model, job.start));
  }
  try {
    engine.load(job.start);
    const double seconds = runSteps(job, engine, reply);
    reply(Finished{engine.state(), seconds});
  } catch (const BlowUp& blowUp) {
    reply(Progress{static_cast<int>(engine.state().scalars.step) - 1, engine.takeFrames()});
    reply(Failure{true, blowUp.what()});
  }
}

}  // namespace pmecheck
