#include "diff/judge/health.h"

#include <fmt/format.h>

#include <cmath>

namespace pmecheck::diff {

void Health::checkValues(const PrintedStep& frame, const RunInfo& run) {
  // A minimiser's first steps may overflow their columns, as long as its last do not.
  if (frame.isMinimising) {
    overflow_.reset();
  }
  for (const Value& value : frame.values) {
    if (value.number.isFinite()) {
      continue;
    }
    const Role role = terms_.role(value.term);
    const auto where = [&] {
      return fmt::format("{} at {} in the {} file{}", terms_.name(value.term), whenOf(frame, run), side_,
                         run.isExcerpt ? "" : fmt::format(", line {}", value.line));
    };
    if (value.number.form == Number::Form::notFinite && role != Role::chatter && !notFinite_) {
      notFinite_ = {verdict::Verdict::fail, std::string(kNotFinite), where()};
    }
    const bool matters = isMainEnergy(role) || role == Role::temperature || role == Role::volume;
    if (value.number.form == Number::Form::overflow && matters && !overflow_) {
      overflow_ = {verdict::Verdict::fail, "a value overflows its column", where()};
    }
  }
}

void Health::checkEnergies(const PrintedStep& frame, const RunInfo& run) {
  const Number* total = nullptr;
  const Number* kinetic = nullptr;
  const Number* potential = nullptr;
  for (const Value& value : frame.values) {
    const Role role = terms_.role(value.term);
    total = role == Role::total ? &value.number : total;
    kinetic = role == Role::kinetic ? &value.number : kinetic;
    potential = role == Role::potential ? &value.number : potential;
  }
  if (total == nullptr || kinetic == nullptr || potential == nullptr || run.isExcerpt) {
    return;
  }
  // The first step's kinetic energy may be from before the constraints were applied.
  if (!frame.isStart) {
    total_.add(total->value);
    kinetic_.add(kinetic->value);
  }
  const double sum = kinetic->value + potential->value;
  const double allowed =
      total->unit + kinetic->unit + potential->unit +
      roundoffOf(Arithmetic::mixed).bias * (std::abs(kinetic->value) + std::abs(potential->value));
  if (std::abs(total->value - sum) > allowed && !wrongSum_) {
    wrongSum_ = {verdict::Verdict::unsure, "the energies do not add up",
                 fmt::format("at {} the {} file's total is {:.10g}, but kinetic and potential make {:.10g}",
                             whenOf(frame, run), side_, total->value, sum),
                 "knowing whether this method adds a term of its own to the total"};
  }
}

void Health::add(const PrintedStep& frame, const RunInfo& run) {
  checkValues(frame, run);
  if (frame.block == Block::summary || frame.part > 0) {
    return;
  }
  if (!frame.isMinimising) {
    checkEnergies(frame, run);
  }
  if (steps_ > 0 && frame.segment == last_.segment && frame.block == Block::step) {
    // Boyer and Moore's majority vote.
    interval_ = lead_ == 0 ? frame.step - last_.step : interval_;
    lead_ = frame.step - last_.step == interval_ ? lead_ + 1 : lead_ - 1;
  }
  last_ = {frame.segment, frame.step, frame.block, frame.part, frame.elapsed, frame.isMinimising};
  ++steps_;
}

Finding Health::cutShort(const RunInfo& run) const {
  return {verdict::Verdict::error, std::string(kCutShort),
          fmt::format("the {} file ends {}{}{}", side_,
                      steps_ == 0 ? "before its first step" : "after " + whenOf(last_, run),
                      run.complaint.empty() ? "" : ", and ", run.complaint),
          "the engine's messages on the terminal or in the job's log"};
}

std::vector<Finding> Health::judge(const RunInfo& run) const {
  std::vector<Finding> findings;
  for (const std::optional<Finding>& finding : {notFinite_, overflow_, wrongSum_}) {
    if (finding) {
      findings.push_back(*finding);
    }
  }
  if (run.ending == RunInfo::Ending::open || (steps_ == 0 && !run.isExcerpt)) {
    findings.push_back(cutShort(run));
  }
  // A start from rest takes some vibrations to fill the kinetic energy.
  if (run.isIsolated && last_.elapsed > 0.1 && kinetic_.high > 0 && total_.width() > kinetic_.high / 2) {
    findings.push_back(
        {verdict::Verdict::unsure, fmt::format("the {} run does not conserve energy", side_),
         fmt::format("with no thermostat or barostat, its total energy ranges over {:.3g}", total_.width()),
         "a run with a shorter time step"});
  }
  return findings;
}

}  // namespace pmecheck::diff
