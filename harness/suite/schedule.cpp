#include "suite/schedule.h"

#include <fmt/format.h>

#include <chrono>
#include <deque>
#include <future>
#include <mutex>
#include <set>

#include "suite/diagnosis.h"
#include "suite/interruption.h"
#include "suite/trial_result.h"
#include "suite/worker.h"

namespace pmecheck {
namespace {

/// Trials that wait to be judged hold their captures, so a fast device may not run far ahead.
constexpr std::size_t kMostPending = 8;
/// Each hang costs the whole timeout, so a device that hangs on so many cases in a row is given up.
constexpr std::size_t kMostHangs = 3;

class ShiftRunner {
 public:
  ShiftRunner(const Shift& shift, const ShiftSettings& settings, Console& console,
              std::function<void(Result)> deliver)
      : shift_(&shift), settings_(&settings), console_(&console), deliver_(std::move(deliver)) {}

  void run() {
    std::optional<Worker> worker;
    try {
      for (const Assignment& assignment : shift_->assignments) {
        if (!worker || worker->build().name != assignment.build.name) {
          worker.emplace(assignment.build, shift_->device, settings_->timeout);
          hung_.clear();
        }
        ++started_;
        judgeLater(assignment, *worker);
        waitUntilPending(kMostPending);
      }
    } catch (const Interrupted&) {  // NOLINT(bugprone-empty-catch): what has run is still judged
    }
    worker.reset();
    console_->show(shift_->device.label, "auditing");
    waitUntilPending(0);
    console_->show(shift_->device.label, "");
  }

 private:
  void waitUntilPending(std::size_t most) {
    for (; pending_.size() > most; pending_.pop_front()) {
      pending_.front().get();
    }
  }

  Trial observe(const Assignment& assignment, Worker& worker) const {
    const PreparedCase& prepared = *assignment.prepared;
    const auto show = [&](int step) {
      console_->show(
          shift_->device.label,
          fmt::format("{}/{} {} {} step {}/{}", started_, shift_->assignments.size(), prepared.name(),
                      nameOf(assignment.precision), step, prepared.subject().model.rules.lastStep));
    };
    return runTrial(prepared, assignment.precision, settings_->tolerance,
                    [&](Job job, const ReplySink& sink) {
                      show(0);
                      worker.run(std::move(job), [&](Reply reply) {
                        if (const auto* const progress = std::get_if<Progress>(&reply)) {
                          show(progress->step);
                        }
                        sink(std::move(reply));
                      });
                    });
  }

  void judgeLater(const Assignment& assignment, Worker& worker) {
    Result result;
    result.caseName = assignment.prepared->name();
    result.device = shift_->device.label;
    result.precision = nameOf(assignment.precision);
    result.build = assignment.build.name;
    result.inputs = inputsHashOf(assignment.prepared->inputs());
    std::optional<Trial> trial;
    const auto start = std::chrono::steady_clock::now();
    try {
      if (hung_.size() >= kMostHangs) {
        throw RunError(fmt::format(
            "not tried, since the worker hung on {} cases in a row; see whether the device still answers",
            kMostHangs));
      }
      trial = observe(assignment, worker);
      hung_.clear();
    } catch (const CannotFit& error) {
      result.judgement = {Verdict::skip, error.what(), {}};
    } catch (const Hang& error) {
      hung_.insert(result.caseName);
      result.judgement.reason = error.what();
    } catch (const RunError& error) {
      result.judgement.reason = error.what();
    }
    result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();

    auto finish = [this, &assignment, result = std::move(result), trial = std::move(trial),
                   earlier = pending_.empty() ? std::shared_future<void>{} : pending_.back()]() mutable {
      if (trial) {
        completeResult(*assignment.prepared, *trial, shift_->device, result);
        trial.reset();
      }
      if (earlier.valid()) {
        std::exchange(earlier, {}).wait();
      }
      deliver_(std::move(result));
    };
    pending_.push_back(std::async(std::launch::async, std::move(finish)).share());
  }

  const Shift* shift_;
  const ShiftSettings* settings_;
  Console* console_;
  std::function<void(Result)> deliver_;
  int started_ = 0;
  std::set<std::string> hung_;
  std::deque<std::shared_future<void>> pending_;
};

}  // namespace

void runShifts(std::span<const Shift> shifts, const ShiftSettings& settings, Console& console,
               const std::function<void(Result)>& deliver) {
  std::mutex delivering;
  const auto deliverAlone = [&](Result result) {
    const std::scoped_lock lock(delivering);
    deliver(std::move(result));
  };
  std::vector<std::future<void>> running;
  for (const Shift& shift : shifts) {
    running.push_back(
        std::async(std::launch::async, [&] { ShiftRunner(shift, settings, console, deliverAlone).run(); }));
  }
  for (std::future<void>& shift : running) {
    shift.get();
  }
}

}  // namespace pmecheck
