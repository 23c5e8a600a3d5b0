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
#include "run/result_queue.h"

namespace pmecheck::run {
namespace {

/// Each hang costs the whole timeout, so a device that hangs on so many cases in a row is given up.
constexpr std::size_t kMostHangs = 3;

/// More cases at once would only wait for each other's launches.
constexpr int kMostSharing = 4;

/// The assignments that no thread has taken yet. The first ones keep the host busy and the last ones the
/// card, so threads take from both ends.
class Untaken {
 public:
  enum class End : std::uint8_t { front, back };

  Untaken(std::size_t first, std::size_t end) : first_(first), end_(end) {}

  std::optional<std::size_t> take(End from) {
    const std::scoped_lock lock(mutex_);
    if (first_ == end_) {
      return {};
    }
    return from == End::front ? first_++ : --end_;
  }
  /// Once the threads have ended.
  [[nodiscard]] bool has(std::size_t number) const { return number >= first_ && number < end_; }

 private:
  std::mutex mutex_;
  std::size_t first_;
  std::size_t end_;
};

class QueueRunner {
 public:
  QueueRunner(const DeviceQueue& queue, const RunSettings& settings, report::Console& console,
              std::function<void(results::Result)> deliver)
      : queue_(&queue),
        settings_(&settings),
        console_(&console),
        results_(queue.assignments.size(), std::move(deliver)) {}

  std::vector<SweepResult> run() {
    const std::vector<Assignment>& all = queue_->assignments;
    try {
      for (std::size_t first = 0, end = 0; first < all.size(); first = end) {
        while (end < all.size() && all[end].build.name == all[first].build.name) {
          ++end;
        }
        devices::Worker worker(
            all[first].build, queue_->device, settings_->timeout,

            mayShare() ? std::clamp(tbb::info::default_concurrency() / 2, 2, kMostSharing) : 1);
        runBuild(first, end, worker);
        if (settings_->sweeps && !queue_->device.isCpu() && !process::isInterrupted()) {
          sweep(std::span(all).subspan(first, end - first), worker);
        }
      }
    } catch (const process::Interrupted&) {  // NOLINT(bugprone-empty-catch): what has run is still judged
    }
    console_->show(queue_->device.label, "auditing");
    results_.finish();
    console_->show(queue_->device.label, "");
    return sweeps_;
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
  void runBuild(std::size_t first, std::size_t end, devices::Worker& worker) {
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
    Untaken untaken(first, end);
    std::atomic<int> threads = 0;
    std::string trouble;
    try {
      if (first < end && hung_.empty()) {
        worker.share([&](const worker::JobRunner& runner) {
          runShared(untaken, threads++ % 2 == 0 ? Untaken::End::front : Untaken::End::back, runner);
        });
      }
    } catch (const RunError& error) {
      trouble = error.what();
    }
    retry(first, end, untaken, trouble, worker);
    while (const std::optional<std::size_t> number = untaken.take(Untaken::End::front)) {
      judge(runAlone(*number, worker));
    }
  }

  /// Each precision has the same kinds of kernel, so the first stands for all.
  void sweep(std::span<const Assignment> assignments, devices::Worker& worker) {
    console_->show(queue_->device.label, "each multiprocessor alone");
    std::vector<const cases::PreparedCase*> cases(assignments.size());
    std::ranges::transform(assignments, cases.begin(), &Assignment::prepared);
    sweeps_.push_back(sweepCard(worker, cases, assignments.front().precision));
  }

  void runShared(Untaken& untaken, Untaken::End from, const worker::JobRunner& runner) {
    try {
      while (const std::optional<std::size_t> number = untaken.take(from)) {
        judge(observe(*number, runner));
      }
    } catch (const devices::SharingEnded&) {  // NOLINT(bugprone-empty-catch): Worker::share() has the cause
    }
  }

  /// Trouble that no case shows alone is still an error.
  void retry(std::size_t first, std::size_t end, const Untaken& untaken, const std::string& trouble,
             devices::Worker& worker) {
    std::vector<Outcome> outcomes;
    for (std::size_t number = first; number < end; ++number) {
      if (!results_.has(number) && !untaken.has(number)) {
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
    results_.add(number, [this, outcome = std::move(outcome), trouble] {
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
  std::vector<SweepResult> sweeps_;
  ResultQueue results_;
};

}  // namespace

std::vector<SweepResult> runQueues(std::span<const DeviceQueue> queues, const RunSettings& settings,
                                   report::Console& console,
                                   const std::function<void(results::Result)>& deliver) {
  std::mutex delivering;
  const auto deliverAlone = [&](results::Result result) {
    const std::scoped_lock lock(delivering);
    deliver(std::move(result));
  };
  std::vector<std::future<std::vector<SweepResult>>> running;
  for (const DeviceQueue& queue : queues) {
    running.push_back(std::async(std::launch::async,
                                 [&] { return QueueRunner(queue, settings, console, deliverAlone).run(); }));
  }
  std::vector<SweepResult> sweeps;
  for (auto& queue : running) {
    std::ranges::move(queue.get(), std::back_inserter(sweeps));
  }
  return sweeps;
}

}  // namespace pmecheck::run
