#include "diff/judge/single_run.h"

#include <fmt/format.h>

#include <cmath>

namespace pmecheck::diff {

void SingleRunChecks::checkValues(const PrintedStep& frame, const RunInfo& run) {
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
    if (value.number.form == Number::Form::notFinite && role != Role::performance && !notFinite_) {
      notFinite_ = {Verdict::fail, std::string(kNotFinite), where()};
    }
    const bool matters = isMainEnergy(role) || role == Role::temperature || role == Role::volume;
    if (value.number.form == Number::Form::overflow && matters && !overflow_) {
      overflow_ = {Verdict::fail, "a value overflows its column", where()};
    }
  }
}

void SingleRunChecks::checkEnergies(const PrintedStep& frame, const RunInfo& run) {
  const Number* total = nullptr;
  const Number* kinetic = nullptr;
  const Number* potential = nullptr;
  for (const Value& value : frame.values) {
    const Role role = value.isBetweenSteps ? Role::other : terms_.role(value.term);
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
      roundoffOf(StatedPrecision::mixed).bias * (std::abs(kinetic->value) + std::abs(potential->value));
  if (std::abs(total->value - sum) > allowed && !wrongSum_) {
    wrongSum_ = {Verdict::unsure,
                 "the energies do not add up",
                 fmt::format("at {} the {} file's total is {:.10g}, but kinetic and potential make {:.10g}",
                             whenOf(frame, run), side_, total->value, sum),
                 "knowing whether this method adds a term of its own to the total",
                 {},
                 Settling::look};
  }
}

/// A mean over the printed steps is known exactly. One that takes in other steps too must be near their
/// range.
void SingleRunChecks::checkMeans(const PrintedStep& frame, const RunInfo& run) {
  hasMeans_ = true;
  for (const auto& [term, mean, line, isBetweenSteps] : frame.values) {
    const auto& [range, sum, count] = histories_[term];
    const bool isExact =
        count == frame.samples && count == static_cast<std::int64_t>(steps_) - (hasStepZero_ ? 1 : 0);
    if (wrongMean_ || count == 0 || isBetweenSteps || !isMainEnergy(terms_.role(term)) ||
        (!isExact && interval_ != 1 && steps_ < Ensemble::kFewest)) {
      continue;
    }
    const double expected =
        isExact ? sum / static_cast<double>(count) : std::min(std::max(mean.value, range.low), range.high);
    const double unprinted =
        isExact || interval_ == 1 ? 0 : range.width() + 3 * std::sqrt(std::abs(expected) + 1);
    if (range.low <= range.high &&
        std::abs(mean.value - expected) >
            2 * mean.unit + roundoffOf(StatedPrecision::mixed).bias * std::abs(expected) + unprinted) {
      wrongMean_ = {Verdict::unsure,
                    "the averages do not follow from the steps",
                    fmt::format("in {} of the {} file {} is {:.10g}, but its steps give {} {:.10g}",
                                whenOf(frame, run), side_, terms_.name(term), mean.value,
                                isExact ? "a mean of" : "no value beyond", expected),
                    "knowing over which steps this method takes its averages",
                    {},
                    Settling::look};
    }
  }
}

void SingleRunChecks::add(const PrintedStep& frame, const RunInfo& run) {
  checkValues(frame, run);
  histories_.resize(terms_.size());
  if (frame.isMean && !run.isExcerpt) {
    checkMeans(frame, run);
  } else if (frame.block == Block::step) {
    hasStepZero_ = hasStepZero_ || frame.step == 0;
    for (const Value& value : frame.values) {
      History& history = histories_[value.term];
      history.range.add(value.number.value);
      history.sum += frame.step == 0 ? 0 : value.number.value;
      history.count += frame.step == 0 ? 0 : 1;
    }
  }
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

Finding SingleRunChecks::cutShort(const RunInfo& run) const {
  return {Verdict::error, std::string(kCutShort),
          fmt::format("the {} file ends {}{}{}", side_,
                      steps_ == 0 ? "before its first step" : "after " + whenOf(last_, run),
                      run.complaints.empty() ? "" : ", and ", firstComplaint(run)),
          "the engine's messages on the terminal or in the job's log"};
}

std::vector<Finding> SingleRunChecks::judge(const RunInfo& run) const {
  std::vector<Finding> findings;
  for (const std::optional<Finding>& finding : {notFinite_, overflow_, wrongSum_, wrongMean_}) {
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
        {Verdict::unsure, fmt::format("the {} run does not conserve energy", side_),
         fmt::format("with no thermostat or barostat, its total energy ranges over {:.3g}", total_.width()),
         "a run with a shorter time step"});
  }
  return findings;
}

}  // namespace pmecheck::diff
