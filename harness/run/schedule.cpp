#include "run/schedule.h"

#include <fmt/format.h>
#include <tbb/info.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <mutex>
#include <set>

#include "devices/diagnosis.h"
#include "devices/worker.h"
#include "engines/builtin/trial_result.h"
#include "process/interruption.h"
#include "run/audit_queue.h"

namespace pmecheck::run {
namespace {

/// Each hang costs the whole timeout, so a device that hangs on so many cases in a row is given up.
constexpr std::size_t kMostHangs = 3;

/// What a trial holds on the host while it is judged.
std::size_t bytesToJudge(const md::Parameters& params) {
  return std::size_t{1200} * params.atomCount +
         std::size_t{32} * params.grid.x * params.grid.y * params.grid.z + (std::size_t{4} << 20U);
}

class QueueRunner {
 public:
  QueueRunner(const DeviceQueue& queue, const RunSettings& settings, report::Console& console,
              std::function<void(results::Result)> deliver)
      : queue_(&queue),
        settings_(&settings),
        console_(&console),
        audits_(queue.assignments.size(), std::move(deliver)) {}

  void run() {
    const std::vector<Assignment>& all = queue_->assignments;
    try {
      for (std::size_t first = 0, end = 0; first < all.size(); first = end) {
        while (end < all.size() && all[end].build.name == all[first].build.name) {
          ++end;
        }
        runBuild(first, end);
      }
    } catch (const process::Interrupted&) {  // NOLINT(bugprone-empty-catch): what has run is still judged
    }
    console_->show(queue_->device.label, "auditing");
    audits_.finish();
    console_->show(queue_->device.label, "");
  }

 private:
  /// A trial that the device has run, or why it could not.
  struct Outcome {
    std::size_t number = 0;
    std::optional<engines::Trial> trial;
    verdict::Judgement refusal;
    bool metTrouble = false;  ///< in the worker
    double seconds = 0;
  };

  [[nodiscard]] const cases::PreparedCase& caseOf(std::size_t number) const {
    return *queue_->assignments[number].prepared;
  }

  /// Several builds are compared for speed too, so theirs run alone.
  [[nodiscard]] bool mayShare() const {
    return !queue_->device.isCpu() &&
           queue_->assignments.front().build.name == queue_->assignments.back().build.name;
  }

  /// Large cases come first, and run alone. The small ones share a card. After trouble there, those that it
  /// cut short and all the rest run alone, which finds the one at fault.
  void runBuild(std::size_t first, std::size_t end) {
    devices::Worker worker(queue_->assignments[first].build, queue_->device, settings_->timeout);
    hung_.clear();
    const auto areSmall = [&](std::size_t from) {
      return std::all_of(queue_->assignments.begin() + static_cast<std::ptrdiff_t>(from),
                         queue_->assignments.begin() + static_cast<std::ptrdiff_t>(end),
                         [](const Assignment& assignment) { return assignment.prepared->isSmall(); });
    };
    for (; first < end && (!mayShare() || end - first <= kUsualPrecisions.size() || !areSmall(first));
         ++first) {
      judge(runAlone(first, worker));
    }
    std::atomic<std::size_t> next = first;
    std::string trouble;
    try {
      if (first < end && hung_.empty()) {
        const int threads = std::clamp(tbb::info::default_concurrency() / 2, 2, AuditQueue::kMostCallers);
        worker.share(threads, [&](const worker::JobRunner& runner) { runShared(next, end, runner); });
      }
    } catch (const RunError& error) {
      trouble = error.what();
    }
    const std::size_t untouched = std::min<std::size_t>(next, end);
    retry(first, untouched, trouble, worker);
    for (std::size_t number = untouched; number < end; ++number) {
      judge(runAlone(number, worker));
    }
  }

  void runShared(std::atomic<std::size_t>& next, std::size_t end, const worker::JobRunner& runner) {
    try {
      for (std::size_t number = next++; number < end; number = next++) {
        judge(observe(number, runner));
      }
    } catch (const devices::SharingEnded&) {  // NOLINT(bugprone-empty-catch): Worker::share() has the cause
    }
  }

  /// Trouble that no case shows alone is still an error.
  void retry(std::size_t first, std::size_t end, const std::string& trouble, devices::Worker& worker) {
    std::vector<Outcome> outcomes;
    for (std::size_t number = first; number < end; ++number) {
      if (!audits_.has(number)) {
        outcomes.push_back(runAlone(number, worker));
      }
    }
    const bool isExplained = trouble.empty() || std::ranges::any_of(outcomes, &Outcome::metTrouble);
    for (Outcome& outcome : outcomes) {
      judge(std::move(outcome), isExplained ? "" : trouble);
    }
  }

  Outcome runAlone(std::size_t number, devices::Worker& worker) {
    Outcome outcome = observe(number, [&](worker::Job job, const worker::ReplySink& sink) {
      if (hung_.size() >= kMostHangs) {
        throw RunError(fmt::format(
            "not tried, since the worker hung on {} cases in a row; see whether the device still answers",
            kMostHangs));
      }
      try {
        worker.run(std::move(job), sink);
      } catch (const devices::Hang&) {
        hung_.insert(caseOf(number).name());
        throw;
      }
    });
    if (outcome.trial) {
      hung_.clear();
    }
    return outcome;
  }

  [[nodiscard]] Outcome observe(std::size_t number, const worker::JobRunner& runner) const {
    const cases::PreparedCase& prepared = caseOf(number);
    const Precision precision = queue_->assignments[number].precision;
    const auto show = [&](int step) {
      console_->show(
          queue_->device.label,
          fmt::format("{}/{} {} {} step {}/{}", number + 1, queue_->assignments.size(), prepared.name(),
                      nameOf(precision), step, prepared.subject().model.params.lastStep));
    };
    Outcome outcome{.number = number};
    const auto start = std::chrono::steady_clock::now();
    try {
      outcome.trial = engines::runTrial(
          prepared, precision, settings_->tolerance, [&](worker::Job job, const worker::ReplySink& sink) {
            outcome.metTrouble = true;
            show(0);
            runner(std::move(job), [&](worker::Reply reply) {
              if (const auto* const progress = std::get_if<worker::Progress>(&reply)) {
                show(progress->step);
              }
              sink(std::move(reply));
            });
            outcome.metTrouble = false;
          });
    } catch (const devices::CannotFit& error) {
      outcome.refusal = {verdict::Verdict::skip, error.what(), {}};
      outcome.metTrouble = false;
    } catch (const RunError& error) {
      outcome.refusal.reason = error.what();
    }
    outcome.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    return outcome;
  }

  void judge(Outcome outcome, const std::string& trouble = "") {
    const std::size_t number = outcome.number;

    audits_.add(number, bytesToJudge(caseOf(number).subject().model.params),
                [this, outcome = std::move(outcome), trouble] {
                  const Assignment& assignment = queue_->assignments[outcome.number];
                  results::Result result;
                  result.caseName = assignment.prepared->name();
                  result.device = queue_->device.label;
                  result.precision = nameOf(assignment.precision);
                  result.build = assignment.build.name;
                  result.inputs = engines::inputsHashOf(assignment.prepared->inputs());
                  result.seconds = outcome.seconds;
                  result.judgement = outcome.refusal;
                  if (outcome.trial) {
                    engines::completeResult(*assignment.prepared, *outcome.trial, queue_->device, result);
                  }
                  if (!trouble.empty() && result.judgement.verdict != verdict::Verdict::fail) {
                    result.judgement.verdict = verdict::Verdict::error;
                    result.judgement.reason =
                        "it ran to its end alone, but while it shared the card with other cases: " + trouble;
                  }
                  return result;
                });
  }

  const DeviceQueue* queue_;
  const RunSettings* settings_;
  report::Console* console_;

  std::set<std::string> hung_;
  AuditQueue audits_;
};

}  // namespace

void runQueues(std::span<const DeviceQueue> queues, const RunSettings& settings, report::Console& console,
               const std::function<void(results::Result)>& deliver) {
  std::mutex delivering;
  const auto deliverAlone = [&](results::Result result) {
    const std::scoped_lock lock(delivering);
    deliver(std::move(result));
  };
  std::vector<std::future<void>> running;
  for (const DeviceQueue& queue : queues) {
    running.push_back(
        std::async(std::launch::async, [&] { QueueRunner(queue, settings, console, deliverAlone).run(); }));
  }
  for (std::future<void>& queue : running) {
    queue.get();
  }
}

}  // namespace pmecheck::run
