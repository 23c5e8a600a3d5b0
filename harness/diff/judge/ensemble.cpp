#include "diff/judge/ensemble.h"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

namespace pmecheck::diff {
namespace {

/// Two random walks seldom end further apart than this many times the range of the narrower.
constexpr double kRanges = 4;
constexpr double kStandardErrors = 5;
/// ps over which a thermostat forgets.
constexpr double kCorrelationTime = 2;
/// So many independent samples show that a run is much longer than its correlation time.
constexpr double kManySamples = 25;
/// Share of a temperature by which the ways to take it from half steps differ.
constexpr double kTemperatureBias = 0.005;

}  // namespace

void Ensemble::add(const PrintedStep& saved, const PrintedStep& frame, const Terms& terms,
                   std::span<const Pair> pairs) {
  if (elapsed_.low > elapsed_.high && saved.conditions && frame.conditions) {
    const std::optional<Bath>& asked = saved.conditions->bath;
    const std::optional<Bath>& bath = frame.conditions->bath;
    bath_ = asked && bath && asked->temperature == bath->temperature ? bath : std::nullopt;
  }
  elapsed_.add(frame.elapsed);
  for (std::size_t i = 0; i < kRoles.size(); ++i) {
    const Pair* const pair = firstOf(pairs, kRoles[i]);
    // LAMMPS prints E_pair in place of the potential energy, unless told otherwise.
    if (pair == nullptr ||
        (kRoles[i] == Role::nonbonded && seriesOf(Role::potential).differences.count() > 0)) {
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
    series.savedValues.add(pair->saved->number.value);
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

/// Whether the data show that heat flows in and out many times in the course of the run.
bool Ensemble::forgetsItsTemperature() const {
  const BatchMeans& total = seriesOf(Role::total).differences;
  return total.count() >= kFewest && !conservesEnergy() && total.estimate().samples >= kManySamples;
}

void Ensemble::judgeMean(Role role, const RunInfo& run, const TermSizes& sizes, const Roundoff& roundoff,
                         Judgement& judgement) const {
  const TermSeries& series = seriesOf(role);
  const BatchMeans& differences = series.differences;
  if (differences.count() < kFewest) {
    return;
  }
  const double mean = series.savedValues.mean();
  const double thermal = sizes.thermal();
  // Of one printed step: as in a liquid at room temperature, or more where both series show more.
  const double fluctuation =
      std::max(dependsOnPositionsAlone(role) ? std::sqrt(thermal) / run.energyUnit
                                             : std::abs(mean) / std::sqrt(thermal),
               std::min(series.savedValues.deviation(), differences.deviation() / std::numbers::sqrt2));
  // Batches cannot see what is slower than the run. A thermostat fixes the temperature, but not the
  // structure.
  const bool isThermostatted = (role == Role::kinetic || role == Role::temperature) && !conservesEnergy();
  const bool forgets = isThermostatted && forgetsItsTemperature();
  const auto allowedFor = [&](double error, double span) {
    const double unseen =
        3 * fluctuation * std::clamp(std::sqrt(kCorrelationTime / span), isThermostatted ? 0 : 0.3, 1.0);
    return std::max(kStandardErrors * error,
                    forgets ? std::min(unseen, kTemperatureBias * std::abs(mean)) : unseen) +
           series.gap + allowanceOf(role, std::abs(mean), sizes, roundoff, run).fixed;
  };
  const double allowed = allowedFor(differences.standardError(), elapsed_.width());
  const BatchMeans::Estimate estimate = differences.estimate();
  judgement.means.push_back({series.name, differences.count(), mean, mean + differences.mean(),
                             estimate.error, static_cast<double>(differences.count()) / estimate.samples / 2,
                             allowed});
  const double difference = std::abs(differences.mean());
  if (difference > allowed) {
    const bool isSure = difference > kFailFactor * allowed && difference > kStandardErrors * estimate.error;
    judgement.findings.push_back({isSure ? Verdict::fail : Verdict::unsure, "the statistics disagree",
                                  fmt::format("that is {:.2g} standard errors", difference / estimate.error),
                                  "a longer run of both",
                                  Place{.when = fmt::format("the mean of {} steps", differences.count()),
                                        .term = series.name,
                                        .saved = mean,
                                        .fresh = mean + differences.mean(),
                                        .allowed = allowed}});
  } else if (differences.count() >= 4 * kFewest) {
    // A shift that begins on the way widens the error of the whole as much as it moves the mean.
    const BatchMeans::Estimate late = differences.estimate(BatchMeans::Part::last);
    const double savedMean = series.savedValues.estimate(BatchMeans::Part::last).mean;
    if (const double limit = allowedFor(late.error, elapsed_.width() / 3); std::abs(late.mean) > limit) {
      judgement.findings.push_back(
          {Verdict::unsure, "the statistics disagree",
           fmt::format("that is {:.2g} standard errors", std::abs(late.mean) / late.error),
           "a longer run of both",
           Place{.when = "the mean of the last third of the steps",
                 .term = series.name,
                 .saved = savedMean,
                 .fresh = savedMean + late.mean,
                 .allowed = limit}});
    }
  }
}

/// The printed temperature may count other degrees of freedom than the thermostat does, so one run must show
/// that it can be held.
void Ensemble::judgeTarget(Judgement& judgement) const {
  const TermSeries& series = seriesOf(Role::temperature);
  if (!bath_ || series.differences.count() < 2 * kFewest || !(elapsed_.width() > 0)) {
    return;
  }
  const BatchMeans::Estimate saved = series.savedValues.estimate(BatchMeans::Part::settled);
  const BatchMeans::Estimate shift = series.differences.estimate(BatchMeans::Part::settled);
  // The total energy wanders as slowly as the thermostat acts, whether or not the run is long enough to show
  // it.
  const double slow =
      series.differences.deviation() * std::sqrt(2 * bath_->relaxationTime / elapsed_.width());
  const double allowed =
      kStandardErrors * std::max(shift.error, slow) + 2 * kTemperatureBias * bath_->temperature;
  const double savedMiss = std::abs(saved.mean - bath_->temperature);
  const double freshMiss = std::abs(saved.mean + shift.mean - bath_->temperature);
  const auto [nearer, further] = std::minmax(savedMiss, freshMiss);
  if (further > allowed && further > 3 * nearer && std::abs(shift.mean) > allowed) {
    judgement.findings.push_back(
        {Verdict::fail, std::string(kMissedTarget),
         fmt::format("both ask for {:g}, which the {} run misses by {:.2g}%", bath_->temperature,
                     freshMiss > savedMiss ? "new" : "saved", 100 * further / bath_->temperature),
         "",
         Place{.when = "the mean of the later steps",
               .term = series.name,
               .saved = saved.mean,
               .fresh = saved.mean + shift.mean,
               .allowed = allowed}});
  } else if (nearer > allowed + kStandardErrors * saved.error) {
    judgement.note = fmt::format("Both runs ask for a temperature of {:g}, but print about {:.3g}.",
                                 bath_->temperature, saved.mean);
  }
}

Ensemble::Judgement Ensemble::judge(const RunInfo& run, const TermSizes& sizes,
                                    const Roundoff& roundoff) const {
  Judgement judgement;
  judgeTarget(judgement);
  if (std::optional<Finding> finding = judgeConservation(run, sizes, roundoff)) {
    judgement.findings.push_back(std::move(*finding));
  }
  for (const Role role : {Role::temperature, Role::kinetic, Role::potential, Role::nonbonded, Role::volume}) {
    judgeMean(role, run, sizes, roundoff, judgement);
  }
  return judgement;
}

}  // namespace pmecheck::diff
