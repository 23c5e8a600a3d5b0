#include "diff/judge/lone_difference.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace pmecheck::diff {
namespace {

/// By chance, one quantity shows a separation this much smaller than another does about once in so many runs.
constexpr double kLoneFactor = 1000;
/// Share of a swing that is remembered at the next printed step.
constexpr double kSwingMemory = 0.8;
/// The usual allowances are those of a dense liquid. Rounding that changed a term by this share of its value
/// and of its swing would show in the others too.
constexpr double kLargestRounding = 0.003;

}  // namespace

LoneDifferences::Group LoneDifferences::groupOf(const Pair& pair) {
  if (pair.saved->isBetweenSteps) {
    return Group::none;
  }
  if (pair.role == Role::kinetic || pair.role == Role::temperature) {
    return Group::heat;
  }
  if (pair.role == Role::pressure) {
    return Group::pressure;
  }
  return dependsOnPositionsAlone(pair.role) ? Group::potential : Group::none;
}

void LoneDifferences::measure(std::span<const Pair> pairs) {
  constexpr double unknown = std::numeric_limits<double>::infinity();
  std::array<double, 3> hidden{unknown, unknown, unknown};
  for (const Pair& pair : pairs) {
    const Group group = groupOf(pair);
    if (group == Group::none) {
      continue;
    }
    if (pair.saved->term >= swings_.size()) {
      swings_.resize(pair.saved->term + 1);
    }
    auto& [last, swing] = swings_[pair.saved->term];
    const double value = pair.saved->number.value;
    swing = std::max(kSwingMemory * swing, std::abs(value - last.value_or(value)));
    last = value;
    const double difference = std::abs(pair.difference());
    const double gap = printingGap(pair.saved->number, pair.fresh->number);
    // What hardly moves, such as a temperature that is rescaled, shows nothing.
    if (swing > kLoneFactor * gap) {
      const auto index = static_cast<std::size_t>(group);
      separations_[index] = std::max(separations_[index], (difference - gap) / swing);
      hidden[index] = std::min(hidden[index], gap / swing);
    }
  }
  for (std::size_t i = 0; i < separations_.size(); ++i) {
    witnesses_[i] = hidden[i] < unknown ? std::optional(separations_[i] + hidden[i]) : std::nullopt;
  }
}

/// The pressure has a part in both of the others, so it speaks only where one of them is silent.
std::optional<double> LoneDifferences::witnessOf(Group group) const {
  const auto& [potential, heat, pressure] = witnesses_;
  if (group == Group::pressure) {
    return std::max(potential, heat);
  }
  const std::optional<double>& other = group == Group::heat ? potential : heat;
  return other ? other : pressure;
}

std::optional<LoneDifferences::Found> LoneDifferences::add(std::span<const Pair> pairs,
                                                           const TermSizes& sizes, const Roundoff& roundoff,
                                                           const RunInfo& run) {
  measure(pairs);
  for (const Pair& pair : pairs) {
    const double difference = std::abs(pair.difference());
    const Group group = difference == 0 ? Group::none : groupOf(pair);
    const std::optional<double> witness = group == Group::none ? std::nullopt : witnessOf(group);
    if (!witness || kLoneFactor * *witness >= 1) {
      continue;
    }
    const double swing = swings_[pair.saved->term].size;
    const double ofChaos = kLoneFactor * *witness * std::max(swing, difference) +
                           printingGap(pair.saved->number, pair.fresh->number);
    if (difference <= ofChaos) {
      continue;
    }
    const double size = std::abs(pair.saved->number.value);
    double ofRounding = allowanceOf(pair.role, size, sizes, roundoff, run).fixed;
    // The virial of constraints has errors that no energy shares.
    if (group != Group::pressure || run.constrainedTimeStep == 0) {
      ofRounding = std::min(ofRounding, kLargestRounding * std::max(size, swing));
    }
    ofRounding += group == Group::potential ? run.cutoffJump : 0;
    if (difference > ofChaos + ofRounding) {
      return Found{&pair, ofChaos + ofRounding};
    }
  }
  return std::nullopt;
}

}  // namespace pmecheck::diff
