#include "suite/schedule.h"

#include <fmt/format.h>

#include <chrono>
#include <deque>
#include <future>
#include <mutex>

#include "formats/errors.h"
#include "suite/worker.h"

namespace pmecheck {
namespace {

/// Trials that wait to be judged hold their captures, so a fast device may not run far ahead.
constexpr std::size_t kMostPending = 8;

class ShiftRunner {
 public:
  ShiftRunner(const Shift& shift, const ShiftSettings& settings, Console& console,
              std::function<void(Result)> deliver)
      : shift_(&shift), settings_(&settings), console_(&console), deliver_(std::move(deliver)) {}

  void run() {
    std::optional<Worker> worker;
    for (const Assignment& assignment : shift_->assignments) {
      Worker& current = worker && worker->build().name == assignment.build.name
                            ? *worker
                            : worker.emplace(assignment.build, shift_->device, settings_->timeout);
      ++started_;
      judgeLater(assignment, current);
      waitUntilPending(kMostPending);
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
    std::optional<Trial> trial;
    const auto start = std::chrono::steady_clock::now();
    try {
      trial = observe(assignment, worker);
    } catch (const RunError& error) {
      result.judgement.reason = error.what();
    }
    result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();

    auto finish = [this, &assignment, result = std::move(result), trial = std::move(trial),
                   earlier = pending_.empty() ? std::shared_future<void>{} : pending_.back()]() mutable {
      if (trial) {
        addJudgement(*assignment.prepared, *trial, result);
        trial.reset();
      }
      if (earlier.valid()) {
        std::exchange(earlier, {}).wait();
      }
      deliver_(std::move(result));
    };
    pending_.push_back(std::async(std::launch::async, std::move(finish)).share());
  }

  void addJudgement(const PreparedCase& prepared, const Trial& trial, Result& result) const {
    const Rules& rules = prepared.subject().model.rules;
    result.mdoutHeading = prepared.inputs().mdoutHeading(shift_->device, result.build, trial.precision);
    result.printed = trial.printed;
    result.largestRelativeDifference = trial.trajectory.largestRelativeDifference;
    result.saved = prepared.reference().trajectory;
    for (Energies& step : result.saved) {
      step.time = rules.startTime + step.step * rules.dt;
    }
    try {
      result.judgement = judgeTrial(prepared, trial);
    } catch (const RunError& error) {
      result.judgement.reason = error.what();
    }
  }

  const Shift* shift_;
  const ShiftSettings* settings_;
  Console* console_;
  std::function<void(Result)> deliver_;
  int started_ = 0;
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
