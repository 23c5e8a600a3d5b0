#include "diff/judge/energy_sums.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace pmecheck::diff {
namespace {

/// What one term has beyond the sum of others, in each file.
struct Rest {
  double saved = 0;
  double fresh = 0;
  double allowed = 0;
};

Rest restOf(const Pair& whole, std::span<const Pair> pairs, Role firstPart, Role lastPart,
            const Roundoff& roundoff) {
  Rest rest;
  for (const Pair& pair : pairs) {
    if ((pair.role >= firstPart && pair.role <= lastPart && !pair.saved->isBetweenSteps) || &pair == &whole) {
      const double sign = &pair == &whole ? 1 : -1;
      rest.saved += sign * pair.saved->number.value;
      rest.fresh += sign * pair.fresh->number.value;
      rest.allowed += std::max(pair.saved->number.unit, pair.fresh->number.unit) +
                      roundoff.bias * std::abs(pair.saved->number.value);
    }
  }
  return rest;
}

const Pair* firstOf(std::span<const Pair> pairs, Role role) {
  const auto found = std::ranges::find(pairs, role, &Pair::role);
  return found == pairs.end() ? nullptr : &*found;
}

}  // namespace

bool EnergySums::followsTemperature(std::span<const Pair> pairs, const Roundoff& roundoff) {
  const Pair* total = firstOf(pairs, Role::total);
  const Pair* temperature = firstOf(pairs, Role::temperature);
  if (confirmations_ < 0 || total == nullptr || temperature == nullptr ||
      !(temperature->saved->number.value > 0)) {
    return true;
  }
  const Rest kinetic = firstOf(pairs, Role::potential) != nullptr
                           ? restOf(*total, pairs, Role::potential, Role::potential, roundoff)
                           : restOf(*total, pairs, Role::bond, Role::nonbonded, roundoff);
  const double savedTemperature = temperature->saved->number.value;
  const double freshTemperature = temperature->fresh->number.value;
  const double capacity = kinetic.saved / savedTemperature;
  const double allowed = kinetic.allowed + std::abs(capacity) * std::max(temperature->saved->number.unit,
                                                                         temperature->fresh->number.unit);
  if (confirmations_ > 0 && std::abs(kinetic.saved - heatCapacity_ * savedTemperature) > allowed / 10) {
    confirmations_ = -1;
    return true;
  }
  heatCapacity_ = capacity;
  confirmations_ = std::min(confirmations_ + 1, 3);
  return confirmations_ < 3 || std::abs(kinetic.fresh - capacity * freshTemperature) <=
                                   kFailFactor * allowed * std::max(1.0, freshTemperature / savedTemperature);
}

std::optional<std::string> EnergySums::check(const PrintedStep& frame, const RunInfo& run, const Terms& terms,
                                             std::span<const Pair> pairs, const Roundoff& roundoff) {
  if (const Pair* whole = firstOf(pairs, Role::potential)) {
    const Rest rest = restOf(*whole, pairs, Role::bond, Role::nonbonded, roundoff);
    if (std::abs(rest.saved) <= rest.allowed && std::abs(rest.fresh) > kFailFactor * rest.allowed) {
      return fmt::format("at {}, the new file's {} is {:.3g} from the sum of its terms", whenOf(frame, run),
                         terms.name(whole->fresh->term), std::abs(rest.fresh));
    }
  }
  if (firstOf(pairs, Role::kinetic) == nullptr && !frame.isMinimising &&
      !followsTemperature(pairs, roundoff)) {
    return fmt::format(
        "at {}, the new file's total energy does not follow from its terms and its temperature",
        whenOf(frame, run));
  }
  return std::nullopt;
}

}  // namespace pmecheck::diff
