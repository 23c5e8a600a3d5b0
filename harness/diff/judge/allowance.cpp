#include "diff/judge/allowance.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace pmecheck::diff {
namespace {

/// kcal/mol that a pair within rounding of an Ewald cutoff may add or take: 332 erfc(2.8) / 8 and its r^-6.
constexpr double kBorderlinePair = 0.005;
/// The parts that cancel in a sum of both signs are at least this share of the largest term.
constexpr double kCancelled = 0.02;
/// bar: energy over volume in a dense system, of which the pressure is a small remainder.
constexpr double kInternalPressure = 3e4;
/// kcal/mol/Å that no atom feels unless it overlaps another.
constexpr double kClashForce = 1e4;

/// What is left of a sum in double that should vanish, as a share of RunInfo::nearlyZero.
constexpr double kResidue = 1e-4;
/// ps. At this time step, constraints add as much error to the virial as all other forces do.
constexpr double kShortTimeStep = 1.1e-3;

/// A constraint's force is a displacement, which is rounded as a position is, over the time step squared.
double constraintFactor(const RunInfo& run) {
  const double shortness = run.constrainedTimeStep > 0 ? kShortTimeStep / run.constrainedTimeStep : 0;
  return 1 + shortness * shortness;
}

/// A sum of N thermal terms wanders by sqrt(N) kT. The second part lets a bias in the forces, which
/// adds up over all atoms, count for as much.
double spreadOf(double energy) { return std::sqrt(energy + 1) + energy / 150; }

}  // namespace

Roundoff roundoffOf(StatedPrecision precision) {
  constexpr auto roundoffs = std::to_array<Roundoff>({
      {.bias = 1e-7, .positionError = 1e-6, .initialSeparation = 1e-5, .heating = 1e-7},
      {.bias = 1e-5, .positionError = 1.5e-4, .initialSeparation = 1.5e-4, .heating = 3e-6},
      {.bias = 1e-4,
       .positionError = 3e-4,
       .initialSeparation = 5e-4,
       .heating = 1e-4,
       .sumError = 1e-5,
       .longSum = 3e4},
  });
  return roundoffs[static_cast<std::size_t>(precision)];
}

double boundOnSeparation(double seen, double resolution, double initial) {
  // Once chaos has gathered the separation in a few atoms, one close collision magnifies all of it.
  const double collisionFactor = seen > initial ? 3 : 1;
  return std::max({initial, collisionFactor * kScatter * seen, kScatter * resolution});
}

TermSizes TermSizes::of(std::span<const Pair> pairs, const RunInfo& run) {
  TermSizes sizes;
  for (const Pair& pair : pairs) {
    const double size =
        run.energyUnit * std::min(std::abs(pair.saved->number.value), std::abs(pair.fresh->number.value));
    if (isMainEnergy(pair.role)) {
      sizes.energy = std::max(sizes.energy, size);
    }
    if (pair.role == Role::kinetic) {
      sizes.kinetic = std::max(sizes.kinetic, size);
    }
    sizes.hasClash = sizes.hasClash || (pair.role == Role::force && size > kClashForce);
  }
  return sizes;
}

double TermSizes::thermal() const {
  if (kinetic > 0) {
    return kinetic;
  }
  // As in water; and with no energy at all to go by, some two thousand atoms of it.
  return energy > 0 ? energy / 5 : 1000;
}

Allowance allowanceOf(Role role, double size, const TermSizes& sizes, const Roundoff& roundoff,
                      const RunInfo& run) {
  const double bias = roundoff.bias * (sizes.hasClash ? 100 : 1);
  const double own = size * run.energyUnit;
  // A system too small for a cutoff has no borderline pair, nor has one input read twice in double.
  const bool isExact =
      sizes.isAtInput && roundoff.positionError <= roundoffOf(StatedPrecision::doubles).positionError;
  const double pair = isExact ? 0 : std::min(kBorderlinePair, 2e-6 * sizes.energy);
  const auto energy = [&](double scale, double stiffness, double extra, double swing = 1) {
    const double growth = std::clamp(scale / roundoff.longSum, 1.0, kLongestSum);
    return Allowance{
        (bias * growth * scale + stiffness * roundoff.positionError * std::sqrt(scale + 1) + extra) /
            run.energyUnit,
        swing * spreadOf(scale) / run.energyUnit};
  };
  const auto share = [&] { return spreadOf(sizes.thermal()) / (sizes.thermal() + 1); };
  const double ofVelocities = bias / 10 * std::min(constraintFactor(run), 2.0);
  switch (role) {
    case Role::bond:
      return energy(own, 3, 0);
    case Role::listed:
      return energy(own, 1, 0);
    case Role::nonbonded:
    case Role::remainder:
      return energy(own + kCancelled * sizes.energy, 1, pair + roundoff.tableError * own);
    case Role::potential:
    case Role::total:
    case Role::conserved:
    case Role::derived:
      return energy(std::max(own, sizes.energy), 1, pair);
    case Role::virial:
      return energy(std::max(own, sizes.energy), 30 * constraintFactor(run), 10 * pair, 10);
    case Role::kinetic:
      return {ofVelocities * size, spreadOf(own) / run.energyUnit};
    case Role::temperature:
      return {ofVelocities * size, share() * (size + 1 / (sizes.thermal() + 1))};
    case Role::pressure: {
      const double scale = size + kInternalPressure / run.pressureUnit;
      return {scale * (bias + 10 * constraintFactor(run) * roundoff.positionError * share()),
              scale * share()};
    }
    case Role::volume:
    case Role::extent:
      return {bias / 10 * size, share() / 2 * size};
    case Role::force:
      return {20 * bias * size + 30 * roundoff.positionError / run.energyUnit, 100 * size};
    case Role::time:
      return {1e-6 * size, 0};
    default:
      return {10 * bias * size + kResidue * run.nearlyZero, 10 * size};
  }
}

}  // namespace pmecheck::diff
