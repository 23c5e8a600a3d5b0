#include "diff/judge/ensemble.h"

#include <fmt/format.h>

#include <cmath>

namespace pmecheck::diff {
namespace {

/// Two random walks seldom end further apart than this many times the range of the narrower.
constexpr double kRanges = 4;
constexpr double kStandardErrors = 5;
/// ps over which a thermostat forgets.
constexpr double kCorrelationTime = 2;

}  // namespace

void BatchMeans::add(double value) {
  if (count_ == length_ * batches_.size()) {
    for (std::size_t i = 0; i < batches_.size(); ++i) {
      batches_[i] = 2 * i < batches_.size() ? batches_[2 * i] + batches_[2 * i + 1] : 0;
    }
    length_ *= 2;
  }
  batches_[count_++ / length_] += value;
  sum_ += value;
}

double BatchMeans::standardError() const {
  const std::size_t full = count_ / length_;
  double squares = 0;
  for (std::size_t i = 0; i < full; ++i) {
    squares += std::pow(batches_[i] / static_cast<double>(length_) - mean(), 2);
  }
  return std::sqrt(squares / static_cast<double>(full * (full - 1)));
}

void Ensemble::add(const PrintedStep& frame, const Terms& terms, std::span<const Pair> pairs) {
  elapsed_.add(frame.elapsed);
  for (std::size_t i = 0; i < kRoles.size(); ++i) {
    const auto pair = std::ranges::find(pairs, kRoles[i], &Pair::role);
    if (pair == pairs.end()) {
      continue;
    }
    TermSeries& series = series_[i];
    if (series.differences.count() == 0) {
      series.name = terms.name(pair->saved->term);
      series.offset = pair->difference();
      series.gap = printingGap(pair->saved->number, pair->fresh->number);
    }
    series.saved.add(pair->saved->number.value);
    series.fresh.add(pair->fresh->number.value);
    series.savedSum += pair->saved->number.value;
    series.differences.add(pair->difference());
    if (const double away = std::abs(pair->difference() - series.offset); away > series.furthest) {
      series.furthest = away;
      series.frameOfFurthest = {frame.segment, frame.step};
      series.valuesOfFurthest = {*pair->saved, *pair->fresh};
    }
  }
}

const Ensemble::TermSeries& Ensemble::seriesOf(Role role) const {
  return series_[static_cast<std::size_t>(std::ranges::find(kRoles, role) - kRoles.begin())];
}

bool Ensemble::hasEnoughSteps() const {
  return std::ranges::any_of(series_,
                             [](const TermSeries& series) { return series.differences.count() >= kFewest; });
}

bool Ensemble::conservesEnergy() const {
  const TermSeries& total = seriesOf(Role::total);
  const auto conserves = [&](Extent TermSeries::* side) {
    // Where only the temperature is printed, the kinetic energy is taken as a quarter of the total's size.
    const Extent& temperature = seriesOf(Role::temperature).*side;
    const double guess = temperature.width() / temperature.high * std::abs((total.*side).high) / 4;
    const double swing = (seriesOf(Role::kinetic).*side).width();
    return (total.*side).width() < 0.2 * (swing > 0 ? swing : guess);
  };
  return conserves(&TermSeries::saved) || conserves(&TermSeries::fresh);
}

std::optional<Finding> Ensemble::judgeConservation(const RunInfo& run, const TermSizes& sizes,
                                                   const Roundoff& roundoff) const {
  const bool isStated = seriesOf(Role::conserved).differences.count() > 0;
  const TermSeries& series = seriesOf(isStated ? Role::conserved : Role::total);
  if (series.differences.count() < kFewest) {
    return std::nullopt;
  }
  const double narrower = std::min(series.saved.width(), series.fresh.width());
  // An integrator's own noise, or all that a thermostat may exchange.
  const double noise = (isStated || conservesEnergy() ? 0.02 : 6) * std::sqrt(sizes.thermal());
  const double allowed = kRanges * narrower + 2 * series.gap +
                         (noise + roundoff.heating * sizes.thermal() * elapsed_.width()) / run.energyUnit +
                         2 * allowanceOf(Role::total, 0, sizes, roundoff, run).fixed;
  if (series.furthest <= allowed) {
    return std::nullopt;
  }
  const auto& [saved, fresh] = series.valuesOfFurthest;
  return Finding{
      series.furthest > kFailFactor * allowed ? Verdict::fail : Verdict::unsure,
      fmt::format("the {} run gains or loses energy", series.fresh.width() > narrower ? "new" : "saved"),
      fmt::format("it ranges over {:.3g} in the saved run and {:.3g} in the new", series.saved.width(),
                  series.fresh.width()),
      "a longer run of both",
      Place{.when = whenOf(series.frameOfFurthest, run),
            .step = run.countsTime ? std::nullopt : std::optional(series.frameOfFurthest.step),
            .term = series.name,
            .saved = saved.number.value,
            .fresh = fresh.number.value,
            .allowed = allowed,
            .line = run.isExcerpt ? 0 : fresh.line}};
}

std::optional<Finding> Ensemble::judgeMean(Role role, const RunInfo& run, const TermSizes& sizes,
                                           const Roundoff& roundoff) const {
  const TermSeries& series = seriesOf(role);
  if (series.differences.count() < kFewest) {
    return std::nullopt;
  }
  const double mean = series.savedSum / static_cast<double>(series.differences.count());
  const double thermal = sizes.thermal();
  const double fluctuation =
      role == Role::potential ? std::sqrt(thermal) / run.energyUnit : std::abs(mean) / std::sqrt(thermal);
  // Batches cannot see what is slower than the run. A thermostat fixes the temperature, but not the
  // structure.
  const bool isThermostatted = (role == Role::kinetic || role == Role::temperature) && !conservesEnergy();
  const double unseen =
      std::clamp(std::sqrt(kCorrelationTime / elapsed_.width()), isThermostatted ? 0 : 0.3, 1.0);
  const double allowed =
      std::max(kStandardErrors * series.differences.standardError(), 3 * unseen * fluctuation) + series.gap +
      allowanceOf(role, std::abs(mean), sizes, roundoff, run).fixed;
  const double difference = std::abs(series.differences.mean());
  if (difference <= allowed) {
    return std::nullopt;
  }
  return Finding{difference > kFailFactor * allowed ? Verdict::fail : Verdict::unsure,
                 "the statistics disagree", "", "a longer run of both",
                 Place{.when = fmt::format("the mean of {} steps", series.differences.count()),
                       .term = series.name,
                       .saved = mean,
                       .fresh = mean + series.differences.mean(),
                       .allowed = allowed}};
}

std::vector<Finding> Ensemble::judge(const RunInfo& run, const TermSizes& sizes,
                                     const Roundoff& roundoff) const {
  std::vector<Finding> findings;
  if (std::optional<Finding> finding = judgeConservation(run, sizes, roundoff)) {
    findings.push_back(std::move(*finding));
  }
  for (const Role role : {Role::temperature, Role::kinetic, Role::potential, Role::volume}) {
    if (std::optional<Finding> finding = judgeMean(role, run, sizes, roundoff)) {
      findings.push_back(std::move(*finding));
    }
  }
  return findings;
}

}  // namespace pmecheck::diff
