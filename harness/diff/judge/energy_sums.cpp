#include "diff/judge/energy_sums.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace pmecheck::diff {
namespace {

/// Fewer steps than this may have one ratio of energy to temperature by chance.
constexpr std::size_t kFewestHeatedSteps = 3;

}  // namespace

/// Of some terms in each file.
struct EnergySums::Sum {
  double saved = 0;
  double fresh = 0;
  double error = 0;  ///< from printing and adding them
  int terms = 0;

  static Sum of(const Pair& pair, double sumError) {
    const Number& a = pair.saved->number;
    const Number& b = pair.fresh->number;
    return {a.value, b.value, std::max(a.unit, b.unit) + sumError * std::abs(a.value), 1};
  }
  [[nodiscard]] Sum plus(const Sum& other, double weight = 1) const {
    return {saved + weight * other.saved, fresh + weight * other.fresh,
            error + std::abs(weight) * other.error, terms + other.terms};
  }
};

void EnergySums::Interval::narrow(double centre, double radius) {
  low = std::max(low, centre - radius);
  high = std::min(high, centre + radius);
}

EnergySums::Part EnergySums::partOf(const Pair& pair, const Terms& terms) {
  std::optional<Part>& part = parts_[pair.saved->term];
  if (!part) {
    const std::string key = keyOf(terms.name(pair.saved->term));
    part = isAmong(key, "pxx pyy pzz pres-xx pres-yy pres-zz") ? Part::axis : Part::none;
    if (isAmong(key, "press pressure")) {
      part = Part::pressure;
    } else if (pair.role == Role::nonbonded) {
      part = key == "e_pair" ? Part::pairs : Part::pair;
    } else if (pair.role < Role::nonbonded) {
      part = key == "e_mol" ? Part::bondeds : Part::bonded;
    }
  }
  return pair.saved->isBetweenSteps ? Part::none : *part;
}

bool EnergySums::breaks(Identity& identity, const Sum& whole, const Sum& parts) {
  if (whole.terms == 0 || parts.terms == 0) {
    return false;
  }
  const Sum rest = whole.plus(parts, -1);
  identity.isObeyed = identity.isObeyed && std::abs(rest.saved) <= rest.error;
  return identity.isObeyed && identity.breach.empty() && std::abs(rest.fresh) > kFailFactor * rest.error;
}

bool EnergySums::breaksHeatCapacity(const Sum& kinetic, const Sum& temperature) {
  if (kinetic.terms == 0 || !(temperature.saved > 0 && temperature.fresh > 0)) {
    return false;
  }
  const auto narrow = [&](Interval& interval, double Sum::* side, double factor) {
    const double capacity = kinetic.*side / temperature.*side;
    interval.narrow(capacity,
                    factor * (kinetic.error + std::abs(capacity) * temperature.error) / temperature.*side);
  };
  ++heatedSteps_;
  narrow(heatCapacity_, &Sum::saved, 1);
  heat_.isObeyed = !heatCapacity_.isEmpty();
  Interval shared = heatCapacity_;
  narrow(shared, &Sum::fresh, kFailFactor);
  return heat_.isObeyed && heat_.breach.empty() && shared.isEmpty();
}

void EnergySums::add(const PrintedStep& frame, const RunInfo& run, const Terms& terms,
                     std::span<const Pair> pairs, const Roundoff& roundoff) {
  parts_.resize(terms.size());
  std::array<Sum, static_cast<std::size_t>(Part::count)> byPart;
  const auto sumOf = [&](Part part) -> Sum& { return byPart[static_cast<std::size_t>(part)]; };
  for (const Pair& pair : pairs) {
    if (const Part part = partOf(pair, terms); part != Part::none) {
      sumOf(part) = sumOf(part).plus(Sum::of(pair, roundoff.sumError));
    }
  }
  const auto first = [&](Role role) {
    const Pair* const pair = firstOf(pairs, role);
    return pair == nullptr ? Sum{} : Sum::of(*pair, roundoff.sumError);
  };
  const auto either = [](const Sum& usual, const Sum& other) { return usual.terms > 0 ? usual : other; };
  const Sum allTerms =
      either(sumOf(Part::pairs), sumOf(Part::pair)).plus(either(sumOf(Part::bondeds), sumOf(Part::bonded)));
  const Sum potential = first(Role::potential);
  const auto note = [&](Identity& identity, std::string_view what) {
    identity.breach = fmt::format("at {}, the new file's {}", whenOf(frame, run), what);
  };
  if (breaks(sums_[0], potential, allTerms)) {
    note(sums_[0], "potential energy is not the sum of its terms");
  }
  if (breaks(sums_[1], sumOf(Part::pairs), sumOf(Part::pair))) {
    note(sums_[1], "E_pair is not the sum of its terms");
  }
  if (breaks(sums_[2], sumOf(Part::bondeds), sumOf(Part::bonded))) {
    note(sums_[2], "E_mol is not the sum of its terms");
  }
  if (breaks(sums_[3], sumOf(Part::pressure), Sum{}.plus(sumOf(Part::axis), 1.0 / 3))) {
    note(sums_[3], "pressure is not the mean of its three components");
  }
  const Sum total = first(Role::total);
  const Sum kinetic =
      either(first(Role::kinetic), total.terms > 0 ? total.plus(either(potential, allTerms), -1) : Sum{});
  if (frame.block == Block::step && frame.part == 0 &&
      breaksHeatCapacity(kinetic, first(Role::temperature))) {
    note(heat_, "temperature does not follow from its energies");
  }
}

std::optional<std::string> EnergySums::breach() const {
  const auto isBroken = [](const Identity& identity) {
    return identity.isObeyed && !identity.breach.empty();
  };
  if (const auto* const broken = std::ranges::find_if(sums_, isBroken); broken != sums_.end()) {
    return broken->breach;
  }
  return isBroken(heat_) && heatedSteps_ >= kFewestHeatedSteps ? std::optional(heat_.breach) : std::nullopt;
}

}  // namespace pmecheck::diff
