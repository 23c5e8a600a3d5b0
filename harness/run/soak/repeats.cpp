#include "run/soak/repeats.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "devices/machine.h"
#include "engines/builtin/trial_result.h"
#include "results/text.h"
#include "verdict/repeat.h"

namespace pmecheck::run {
namespace {

/// An audit of DHFR takes a core for a fraction of this.
constexpr double kSecondsBetweenAudits = 2;

std::string describeBits(const Repeats::Round& first, const Repeats::Round& other) {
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

}  // namespace

void Repeats::makeCopies(int count) {
  std::ignore = plan_->prepared->reference();
  worker_->makeCopies({.model = subject().model,
                       .start = subject().start,
                       .precision = plan_->precision,
                       .fill = md::Fill::poison},
                      copies_ = count);
}

void Repeats::runNext(double elapsed) {
  if (audit_.valid() && audit_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
    awaitAudit();
  }
  worker::Repeat request{count_ % copies_, {}};
  const int last = subject().model.params.lastStep;
  // All repeats have the same bits, so each audit takes another step, from the last backwards.
  if (!audit_.valid() && audits_ < last && elapsed >= nextAudit_) {
    request.captureSteps = {last - audits_++};
    nextAudit_ = elapsed + kSecondsBetweenAudits;
  }
  Round round;
  const auto repeated =
      worker_->repeat(request, [&](worker::Reply reply) { round.seen.add(std::move(reply)); });
  round.stateHash = repeated ? repeated->stateHash : 0;
  stepSeconds_ += repeated ? repeated->seconds : 0;
  ++count_;
  if (!round.seen.captures.empty()) {
    audit_ = std::async(
        std::launch::async, [this, captures = std::exchange(round.seen.captures, {}), isFirst = !first_] {
          verdict::Checks checks = isFirst ? plan_->prepared->referenceChecks() : verdict::Checks{};
          std::ranges::move(audit::auditStep(subject(), plan_->precision, captures.front()),
                            std::back_inserter(checks));
          return checks;
        });
  }
  if (first_) {
    verdict::Check check = verdict::compareRepeat(first_->seen, round.seen);
    if (!check.holds() || round.stateHash != first_->stateHash) {
      check.error = 1;
      check.findings.insert(
          check.findings.begin(),
          fmt::format("first mismatch on {} at {}, {:.1f} s in, in repeat {} (copy {} of {}): {}",
                      results::identify(worker_->device()), devices::now(), elapsed, count_, request.copy + 1,
                      copies_, describeBits(*first_, round)));
      checks_.push_back(std::move(check));
    }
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

void Repeats::awaitAudit() {
  if (audit_.valid()) {
    std::ranges::move(audit_.get(), std::back_inserter(checks_));
  }
}

const verdict::Check* Repeats::firstFailure() const {
  const auto failure = std::ranges::find_if_not(checks_, &verdict::Check::holds);
  return failure == checks_.end() ? nullptr : &*failure;
}

void Repeats::describe(results::Result& result, results::Detail& detail) const {
  const md::Parameters& params = subject().model.params;
  result.steps = 1.0 * count_ * params.lastStep;
  result.stepSeconds = stepSeconds_;
  result.stepsRun = std::int64_t{count_} * (params.lastStep - params.firstStep + 1);
  result.inputs = hashOf(
      fmt::format("{} {} {}", engines::inputsHashOf(*plan_->workload), params.atomCount, params.lastStep));
  if (first_) {
    detail.stages = {verdict::bitsOfTrajectory(first_->seen)};
    result.bits = hashOf(fmt::format("{} {}", hashOf(detail.stages), first_->stateHash));
  }
}

}  // namespace pmecheck::run
