#include "diff/judge/ensemble.h"

#include <fmt/format.h>

#include <cmath>

namespace pmecheck::diff {
namespace {

/// Two random walks seldom end further apart than this many times the range of the narrower.
constexpr double kRanges = 4;
constexpr double kStandardErrors = 5;
/// ps over which a thermostat forgets.
constexpr double kMemory = 2;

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
    Track& track = tracks_[i];
    if (track.differences.count() == 0) {
      track.name = terms.name(pair->saved->term);
      track.offset = pair->difference();
      track.gap = printingGap(pair->saved->number, pair->fresh->number);
    }
    track.saved.add(pair->saved->number.value);
    track.fresh.add(pair->fresh->number.value);
    track.savedSum += pair->saved->number.value;
    track.differences.add(pair->difference());
    if (const double away = std::abs(pair->difference() - track.offset); away > track.furthest) {
      track.furthest = away;
      track.frameOfFurthest = {frame.segment, frame.step};
      track.valuesOfFurthest = {*pair->saved, *pair->fresh};
    }
  }
}

const Ensemble::Track& Ensemble::trackOf(Role role) const {
  return tracks_[static_cast<std::size_t>(std::ranges::find(kRoles, role) - kRoles.begin())];
}

bool Ensemble::hasEnoughSteps() const {
  return std::ranges::any_of(tracks_,
                             [](const Track& track) { return track.differences.count() >= kFewest; });
}

bool Ensemble::conservesEnergy() const {
  const Track& total = trackOf(Role::total);
  const auto conserves = [&](Extent Track::* side) {
    // Where only the temperature is printed, the kinetic energy is taken as a quarter of the total's size.
    const Extent& temperature = trackOf(Role::temperature).*side;
    const double guess = temperature.width() / temperature.high * std::abs((total.*side).high) / 4;
    const double swing = (trackOf(Role::kinetic).*side).width();
    return (total.*side).width() < 0.2 * (swing > 0 ? swing : guess);
  };
  return conserves(&Track::saved) || conserves(&Track::fresh);
}

std::optional<Finding> Ensemble::judgeConservation(const RunInfo& run, const TermSizes& sizes,
                                                   const Roundoff& roundoff) const {
  const bool isStated = trackOf(Role::conserved).differences.count() > 0;
  const Track& track = trackOf(isStated ? Role::conserved : Role::total);
  if (track.differences.count() < kFewest) {
    return std::nullopt;
  }
  const double narrower = std::min(track.saved.width(), track.fresh.width());
  // An integrator's own noise, or all that a bath may exchange.
  const double noise = (isStated || conservesEnergy() ? 0.02 : 6) * std::sqrt(sizes.thermal());
  const double allowed = kRanges * narrower + 2 * track.gap +
                         (noise + roundoff.heating * sizes.thermal() * elapsed_.width()) / run.energyUnit +
                         2 * allowanceOf(Role::total, 0, sizes, roundoff, run).fixed;
  if (track.furthest <= allowed) {
    return std::nullopt;
  }
  const auto& [saved, fresh] = track.valuesOfFurthest;
  return Finding{
      track.furthest > kDoubt * allowed ? verdict::Verdict::fail : verdict::Verdict::unsure,
      fmt::format("the {} run gains or loses energy", track.fresh.width() > narrower ? "new" : "saved"),
      fmt::format("it ranges over {:.3g} in the saved run and {:.3g} in the new", track.saved.width(),
                  track.fresh.width()),
      "a longer run of both",
      Place{.when = whenOf(track.frameOfFurthest, run),
            .step = run.countsTime ? std::nullopt : std::optional(track.frameOfFurthest.step),
            .term = track.name,
            .saved = saved.number.value,
            .fresh = fresh.number.value,
            .allowed = allowed,
            .line = run.isExcerpt ? 0 : fresh.line}};
}

std::optional<Finding> Ensemble::judgeMean(Role role, const RunInfo& run, const TermSizes& sizes,
                                           const Roundoff& roundoff) const {
  const Track& track = trackOf(role);
  if (track.differences.count() < kFewest) {
    return std::nullopt;
  }
  const double mean = track.savedSum / static_cast<double>(track.differences.count());
  const double thermal = sizes.thermal();
  const double fluctuation =
      role == Role::potential ? std::sqrt(thermal) / run.energyUnit : std::abs(mean) / std::sqrt(thermal);
  // Batches cannot see what is slower than the run. A bath pins the temperature, but not the structure.
  const bool isPinned = (role == Role::kinetic || role == Role::temperature) && !conservesEnergy();
  const double unseen = std::clamp(std::sqrt(kMemory / elapsed_.width()), isPinned ? 0 : 0.3, 1.0);
  const double allowed =
      std::max(kStandardErrors * track.differences.standardError(), 3 * unseen * fluctuation) + track.gap +
      allowanceOf(role, std::abs(mean), sizes, roundoff, run).fixed;
  const double difference = std::abs(track.differences.mean());
  if (difference <= allowed) {
    return std::nullopt;
  }
  return Finding{difference > kDoubt * allowed ? verdict::Verdict::fail : verdict::Verdict::unsure,
                 "the statistics disagree", "", "a longer run of both",
                 Place{.when = fmt::format("the mean of {} steps", track.differences.count()),
                       .term = track.name,
                       .saved = mean,
                       .fresh = mean + track.differences.mean(),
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
