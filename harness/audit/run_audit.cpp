#include "audit/run_audit.h"

#include <tbb/concurrent_queue.h>
#include <tbb/parallel_invoke.h>

#include "audit/screen.h"
#include "audit/thread_pool.h"
#include "base/errors.h"

namespace pmecheck::audit {

class RunAudit::Screens : public tbb::concurrent_queue<std::unique_ptr<Screen>> {};

std::size_t bytesToAudit(const md::Parameters& params) {
  return std::size_t{1200} * params.atomCount +
         std::size_t{32} * params.grid.x * params.grid.y * params.grid.z + (std::size_t{2} << 20U);
}

RunAudit::RunAudit(const Subject& subject, Precision precision, std::function<const Expectation&()> atStart)
    : subject_(&subject),
      precision_(precision),
      atStart_(std::move(atStart)),
      idleScreens_(std::make_shared<Screens>()) {}

RunAudit::~RunAudit() {
  firstFailure_ = -1;
  std::ranges::for_each(queued_, &std::shared_future<void>::wait);
}

template <class Input, class Work>
void RunAudit::queue(std::size_t bytes, Input input, const Work& work) {
  // A task holds what it captured for as long as its future lasts.
  std::packaged_task<void()> task(
      [input = std::move(input), work]() mutable { work(std::exchange(input, {})); });
  queued_.push_back(task.get_future().share());
  schedule(bytes + bytesToAudit(subject_->model.params), std::move(task));
}

void RunAudit::add(md::Stages stages) {
  queue(0, std::move(stages), [this](const md::Stages& given) {
    tbb::parallel_invoke([&] { findings_.stageBits = verdict::bitsOf(given); },
                         [&] { findings_.ofStages = checkStages(*subject_, precision_, atStart_(), given); });
  });
}

void RunAudit::add(md::Trace trace, std::span<const int> inFull) {
  const std::size_t bytes = std::span(trace.vectors).size_bytes();
  const std::vector<int> own(std::ranges::lower_bound(inFull, trace.stepOf(0)),
                             std::ranges::upper_bound(inFull, trace.stepOf(trace.phases.size())));
  queue(bytes, std::pair(std::move(trace), idleScreens_),
        [this, own](const auto& given) { check(given.first, own, *given.second); });
}

void RunAudit::check(const md::Trace& trace, std::span<const int> inFull, Screens& screens) {
  std::unique_ptr<Screen> screen;
  if (!screens.try_pop(screen)) {
    screen = std::make_unique<Screen>(*subject_, precision_);
  }
  for (std::size_t phase = 0; phase < trace.phases.size() && trace.stepOf(phase) <= firstFailure_; ++phase) {
    const md::Capture capture = trace.capture(phase);
    const md::Scalars& place = capture.before.scalars;
    verdict::Checks checks;
    try {
      if (std::ranges::binary_search(inFull, place.step) || !screen->clears(capture)) {
        checks = screen->audit(capture, place.step <= 1 ? &atStart_() : nullptr);
      }
    } catch (const BlowUp& error) {
      checks = {
          {verdict::Evidence::invariant, "whole run", "finite values", place.step, 1, 0, {error.what()}}};
    }
    const std::scoped_lock lock(mutex_);
    if (!std::ranges::all_of(checks, &verdict::Check::holds)) {
      firstFailure_ = std::min(firstFailure_.load(), place.step);
    }
    checked_[{place.step, place.phase}] = std::move(checks);
  }
  screens.push(std::move(screen));
}

const RunAudit::Findings& RunAudit::findings() {
  std::ranges::for_each(queued_, &std::shared_future<void>::get);
  // How many later ones were reached depends on the threads.
  for (const auto& [place, checks] : std::exchange(checked_, {})) {
    if (place.first <= firstFailure_) {
      findings_.ofSteps.insert(findings_.ofSteps.end(), checks.begin(), checks.end());
      findings_.steps.resize(findings_.steps.size() + (place.second == 0 ? 1 : 0), place.first);
    }
  }
  return findings_;
}

}  // namespace pmecheck::audit
