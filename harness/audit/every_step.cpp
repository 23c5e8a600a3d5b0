#include "audit/every_step.h"

#include <tbb/info.h>
#include <tbb/task_arena.h>

#include "base/errors.h"

namespace pmecheck::audit {

EveryStep::EveryStep(const Subject& subject, Precision precision, int lastFullAudit)
    : subject_(&subject), precision_(precision), lastFullAudit_(lastFullAudit) {}

EveryStep::~EveryStep() {
  tasks_.cancel();
  try {
    tasks_.wait();
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch)
    // The run has already ended in another error.
  }
}

void EveryStep::add(md::Trace trace) {
  // A screen holds about a kilobyte for each atom.
  const int most = std::min(2 * tbb::info::default_concurrency(), 300'000 / subject_->model.params.atomCount);
  const auto work = [this, kept = std::make_shared<const md::Trace>(std::move(trace))] {
    // A screen waits for its own loops, and must not take up another trace meanwhile.
    tbb::this_task_arena::isolate([&] { check(*kept); });
    --waiting_;
  };
  ++waiting_ > most ? work() : tasks_.run(work);
}

void EveryStep::check(const md::Trace& trace) {
  std::unique_ptr<Screen> screen;
  if (!idleScreens_.try_pop(screen)) {
    screen = std::make_unique<Screen>(*subject_, precision_);
  }
  for (std::size_t phase = 0; phase < trace.phases.size() && trace.stepOf(phase) <= firstFailure_; ++phase) {
    const md::Capture capture = trace.capture(phase);
    const md::Scalars& place = capture.before.scalars;
    verdict::Checks checks = check(*screen, capture);
    const std::scoped_lock lock(mutex_);
    if (!std::ranges::all_of(checks, &verdict::Check::holds)) {
      firstFailure_ = std::min(firstFailure_.load(), place.step);
    }
    checked_[{place.step, place.phase}] = std::move(checks);
  }
  idleScreens_.push(std::move(screen));
}

verdict::Checks EveryStep::check(Screen& screen, const md::Capture& capture) const {
  const int step = capture.before.scalars.step;
  try {
    return step > lastFullAudit_ && screen.clears(capture) ? verdict::Checks{} : screen.audit(capture);
  } catch (const BlowUp& error) {
    return {{verdict::Evidence::invariant, "whole run", "finite values", step, 1, 0, {error.what()}}};
  }
}

EveryStep::Findings EveryStep::finish() {
  tasks_.wait();
  Findings findings;
  // How many later ones were reached depends on the threads.
  for (const auto& [place, checks] : checked_) {
    if (place.first <= firstFailure_) {
      findings.checks.insert(findings.checks.end(), checks.begin(), checks.end());
      findings.steps.push_back(place.first);
    }
  }
  return findings;
}

}  // namespace pmecheck::audit
