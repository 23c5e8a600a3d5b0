#include "run/soak/soak.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <future>
#include <utility>

#include "devices/diagnosis.h"
#include "devices/machine.h"
#include "engines/builtin/trial_result.h"
#include "process/interruption.h"
#include "results/text.h"
#include "verdict/judge.h"
#include "verdict/repeat.h"

namespace pmecheck::run {
namespace {

using Clock = std::chrono::steady_clock;

/// The rest is for what a first run still allocates, such as its graphs.
constexpr double kMemoryShare = 0.9;
/// The card waits while an audited step is fetched, so audits are spaced.
constexpr double kSecondsBetweenAudits = 20;

struct Round {
  worker::Observations seen;
  std::uint64_t stateHash = 0;
};

std::string describeBits(const Round& first, const Round& other) {
  const auto pair = [](std::string_view what, std::uint64_t was, std::uint64_t is) {
    return fmt::format("{} was {:#018x} and is {:#018x}, {} bits apart", what, was, is,
                       std::popcount(was ^ is));
  };
  for (std::size_t i = 0; i < std::min(first.seen.records.size(), other.seen.records.size()); ++i) {
    const md::StepRecord& a = first.seen.records[i];
    const md::StepRecord& b = other.seen.records[i];
    for (std::size_t total = 0; total < a.totals.size(); ++total) {
      const auto was = std::bit_cast<std::uint64_t>(a.totals[total]);
      if (const auto is = std::bit_cast<std::uint64_t>(b.totals[total]); was != is) {
        return pair(fmt::format("at step {} a sum of {:.6g}", a.step, a.totals[total]), was, is);
      }
    }
    if (a.hash != b.hash) {
      return pair(fmt::format("at step {} the hash of all forces and motion", a.step), a.hash, b.hash);
    }
  }
  return pair("the hash of the last state", first.stateHash, other.stateHash);
}

class Soak {
 public:
  Soak(const SoakPlan& plan, devices::Worker& worker, report::Console& console)
      : plan_(plan), subject_(&plan.workload->subject), worker_(&worker), console_(&console) {}

  /// Throws RunError or Interrupted; what was found until then stands.
  void run() {
    console_->show(worker_->device().label, "filling its memory");
    std::ignore = plan_.prepared->reference();
    made_ = worker_->makeCopies({{.model = subject_->model,
                                  .start = subject_->start,
                                  .precision = plan_.precision,
                                  .fill = md::Fill::poison},
                                 kMemoryShare});
    start_ = Clock::now();
    while ((elapsed_ < plan_.seconds || repeats_ < 2) && isSound()) {
      console_->show(worker_->device().label, fmt::format("repeat {}", repeats_ + 1));
      repeat();
      if (audit_.valid() && audit_.wait_for(Clock::duration{}) == std::future_status::ready) {
        collectAudit();
      }
    }
  }

  /// `fault` is why it did not do all that was asked, if so. A FAIL outranks that.
  results::Result conclude(const verdict::Judgement& fault, std::vector<Reading> readings) {
    console_->show(worker_->device().label, "auditing");
    verdict::Judgement judgement = fault;
    try {
      collectAudit();
    } catch (const RunError& error) {
      judgement = {verdict::Verdict::error, error.what(), {}};
    }
    checks_.push_back(checkEcc(readings));
    const std::string extent = describeExtent() + "; " + summarise(readings);
    if (!isSound() || judgement.reason.empty()) {
      judgement = verdict::judge(checks_, {});
      judgement.reason =
          isSound() ? fmt::format("{}; {}", extent, judgement.reason) : judgement.reason + "; " + extent;
    } else if (repeats_ > 0) {
      judgement.reason += fmt::format("{} The soak ended at {}, after {}",
                                      judgement.reason.ends_with('.') ? "" : ".", devices::now(), extent);
    }

    results::Result result{"soak", worker_->device().label, std::string(nameOf(plan_.precision)),
                           worker_->build().name};
    results::Detail detail{.readings = std::move(readings)};
    results::takeJudgement(std::move(judgement), result, detail);
    if (!checks_.back().holds()) {
      result.blame = {verdict::Culprit::card, "this card: its own counters show failing memory", {}};
    }
    const md::Parameters& params = subject_->model.params;
    result.seconds = elapsed_;
    result.steps = 1.0 * repeats_ * params.lastStep;
    result.stepSeconds = stepSeconds_;
    result.stepsRun = std::int64_t{repeats_} * (params.lastStep - params.firstStep + 1);
    result.inputs = hashOf(
        fmt::format("{} {} {}", engines::inputsHashOf(*plan_.workload), params.atomCount, params.lastStep));
    if (first_) {
      detail.stages = verdict::bitsOf(first_->seen);
      result.bits = hashOf(fmt::format("{} {}", hashOf(detail.stages), first_->stateHash));
    }
    result.detail = std::make_shared<const results::Detail>(std::move(detail));
    console_->show(worker_->device().label, "");
    return result;
  }

 private:
  [[nodiscard]] bool isSound() const { return std::ranges::all_of(checks_, &verdict::Check::holds); }

  void repeat() {
    worker::Repeat request{repeats_ % made_.copies, {}};
    const int last = subject_->model.params.lastStep;
    // All repeats have the same bits, so each audit takes another step, from the last backwards.
    if (!audit_.valid() && audits_ < last && elapsed_ >= audits_ * kSecondsBetweenAudits) {
      request.captureSteps = {last - audits_++};
    }
    Round round;
    const auto repeated =
        worker_->repeat(request, [&](worker::Reply reply) { round.seen.add(std::move(reply)); });
    round.stateHash = repeated ? repeated->stateHash : 0;
    stepSeconds_ += repeated ? repeated->seconds : 0;
    ++repeats_;
    elapsed_ = std::chrono::duration<double>(Clock::now() - start_).count();
    if (!round.seen.captures.empty()) {
      audit_ = std::async(
          std::launch::async, [this, captures = std::exchange(round.seen.captures, {}), isFirst = !first_] {
            verdict::Checks checks = isFirst ? plan_.prepared->referenceChecks() : verdict::Checks{};
            std::ranges::move(audit::auditStep(*subject_, plan_.precision, captures.front()),
                              std::back_inserter(checks));
            return checks;
          });
    }
    if (first_) {
      compare(*first_, round, request.copy);
      return;
    }
    if (!repeated) {
      checks_.push_back({verdict::Evidence::invariant,
                         "whole run",
                         "finite values to the last step",
                         round.seen.lastStep + 1,
                         1,
                         0,
                         {round.seen.blowUp}});
    }
    first_ = std::move(round);
  }

  void compare(const Round& first, const Round& round, int copy) {
    verdict::Check check = verdict::compareRepeat(first.seen, round.seen);
    if (!check.holds() || round.stateHash != first.stateHash) {
      check.error = 1;
      check.findings.insert(
          check.findings.begin(),
          fmt::format("first mismatch on {} at {}, {:.1f} s in, in repeat {} (copy {} of {}): {}",
                      results::identify(worker_->device()), devices::now(), elapsed_, repeats_, copy + 1,
                      made_.copies, describeBits(first, round)));
      checks_.push_back(std::move(check));
    }
  }

  void collectAudit() {
    if (audit_.valid()) {
      std::ranges::move(audit_.get(), std::back_inserter(checks_));
    }
  }

  [[nodiscard]] std::string describeExtent() const {
    std::string text = fmt::format("{} repeats of {} atoms compared bit for bit in {:.0f} s", repeats_,
                                   subject_->model.params.atomCount, elapsed_);
    if (made_.freeBefore > 0) {
      const std::uint64_t used =
          (made_.freeBefore - made_.freeAfter) * std::min(repeats_, made_.copies) / made_.copies;
      text += fmt::format(", working through {} of the {} MB that were free", megabytes(used),
                          megabytes(made_.freeBefore));
    }
    return text;
  }

  SoakPlan plan_;
  const audit::Subject* subject_;
  devices::Worker* worker_;
  report::Console* console_;
  worker::CopiesMade made_;
  Clock::time_point start_;
  double elapsed_ = 0;
  double stepSeconds_ = 0;
  int repeats_ = 0;
  int audits_ = 0;
  std::optional<Round> first_;
  verdict::Checks checks_;
  std::future<verdict::Checks> audit_;
};

}  // namespace

results::Result soakDevice(const SoakPlan& plan, devices::Worker& worker, SensorLog& sensors,
                           report::Console& console) {
  Soak soak(plan, worker, console);
  verdict::Judgement fault;
  try {
    soak.run();
  } catch (const devices::CannotFit& error) {
    fault = {verdict::Verdict::skip, error.what(), {}};
  } catch (const RunError& error) {
    fault.reason = error.what();
  } catch (const process::Interrupted&) {
    fault.reason = fmt::format(
        "interrupted before the {:g} s that were planned; run it again, under a time limit that is longer.",
        plan.seconds);
  }
  sensors.sample();
  if (const std::string gap = sensors.gapOf(worker.device()); !gap.empty() && fault.reason.empty()) {
    fault.reason = "the card's ECC errors were not counted to the end, since " + gap;
  }
  return soak.conclude(fault, sensors.readingsOf(worker.device()));
}

}  // namespace pmecheck::run
