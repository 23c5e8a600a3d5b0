#pragma once

#include "md/group_forces.h"
#include "md/random.h"

namespace pmecheck {

/// The random force of Langevin dynamics, drawn while the other forces are computed.
struct DrawNoise : Task {
  template <class Target>
  PMECHECK_SHARED void operator()(const View<Target>& view, int atom, Sums& /*tally*/) const {
    const Rules& rules = view.rules;
    const Scalars& scalars = view.control->scalars;
    const double size =
        std::sqrt(2 * rules.thermostatRate * kBoltzmann * scalars.temperature * view.masses[atom]);
    view.noise[atom] =
        normals(rules.seed, RandomUse::friction, scalars.step, atom) * (size / (rules.dt * kTimeUnitsPerPs));
  }
};

/// One leapfrog step of one group: takes its forces, kicks, drifts and constrains.
struct Advance : Task {
  using Sums = Tally<kKinetic, kForceSquared>;
  static constexpr bool kHashes = true;
  StepKind kind;

  template <class Target>
  PMECHECK_SHARED void operator()(const View<Target>& view, int item, Sums& tally) const {
    const Rules& rules = view.rules;
    const double velocityScale = view.control->scalars.velocityScale;
    const int step = view.control->scalars.step;
    const bool isHalted = view.control->halt != kRunning;
    const Group group = view.groups.items[item];
    const Shape shape = view.shapes[group.shape];
    const Placement<Target> placement(view, group);
    GroupVectors x = loadSites(view.positions, group);
    GroupVectors before = loadSites(view.velocities, group);
    const bool formsVirial = rules.hasBarostat() && kind.hasEnergies;
    const Vec3d centre = formsVirial ? view.centres[group.molecule] : Vec3d{};
    // Listed terms act within a molecule, and sander leaves restraints out of the virial.
    const GroupVectors forces = takeForces(view, group, shape, placement, x, [&](int k, const Vec3d& outer) {
      if (formsVirial) {
        tally.add(kInnerStrainX, times(outer, x[k] - centre));
      }
    });
    if (isHalted) {
      return;
    }

    const double h = rules.dt * kTimeUnitsPerPs;
    const bool hasFriction = rules.thermostat == Thermostat::langevin && !kind.isStart();
    const double friction = hasFriction ? rules.thermostatRate / 2 : 0;
    GroupVectors after{};
    PMECHECK_UNROLL
    for (int k = 0; k < kLargestGroup; ++k) {
      before[k] = before[k] * velocityScale;
      const double kick = (kind.isStart() ? -h / 2 : h) * shape.inverseMasses[k];
      after[k] = before[k] + forces[k] * kick;
      if (hasFriction) {
        after[k] =
            (after[k] + view.noise[group.atoms[k]] * kick - before[k] * friction) * (1 / (1 + friction));
      }
      after[k] = limited(after[k], rules.speedLimit);
    }
    if (!kind.isStart() && !drift(rules, group, shape, x, after)) {
      view.control->halt = kConstraintsFailed;
    }

    std::uint64_t hash = hashSeed(step, item);
    PMECHECK_UNROLL
    for (int k = 0; k < kLargestGroup; ++k) {
      if (k < group.count) {
        view.velocities[group.atoms[k]] = after[k];
        hash = stir(stir(stir(hash, forces[k]), x[k]), after[k]);
        addMotion(rules, shape.masses[k], before[k], after[k], tally);
      }
    }
    tally.hash += hash;
    placement.store(view, group, shape, x);
  }

 private:
  PMECHECK_SHARED static Vec3d limited(const Vec3d& v, double limit) {
    const auto one = [limit](double speed) {
      return std::abs(speed) > limit ? std::copysign(limit, speed) : speed;
    };
    return {one(v.x), one(v.y), one(v.z)};
  }

  /// Constraints are solved relative to the first atom, so they round the same far from the origin.
  PMECHECK_SHARED static bool drift(const Rules& rules, const Group& group, const Shape& shape,
                                    GroupVectors& x, GroupVectors& v) {
    const double h = rules.dt * kTimeUnitsPerPs;
    GroupVectors from;
    GroupVectors to;
    PMECHECK_UNROLL
    for (int k = 0; k < kLargestGroup; ++k) {
      from[k] = x[k] - x[0];
      to[k] = from[k] + v[k] * h;
    }
    const bool solved = constrain(group, shape, rules.shakeTolerance, from, to);
    const Vec3d origin = x[0];
    PMECHECK_UNROLL
    for (int k = 0; k < kLargestGroup; ++k) {
      v[k] = solved ? (to[k] - from[k]) * (1 / h) : v[k];
      x[k] = solved ? origin + to[k] : x[k];
    }
    return solved;
  }

  PMECHECK_SHARED void addMotion(const Rules& rules, double mass, const Vec3d& before, const Vec3d& after,
                                 Sums& tally) const {
    if (kind.hasEnergies || rules.thermostat == Thermostat::berendsen) {
      const Vec3d now = kind.isStart() ? before : (before + after) * 0.5;
      // Friction makes the mean of two half steps too slow, by a known factor.
      const bool hasFriction = rules.thermostat == Thermostat::langevin && !kind.isStart();
      tally.add(kKinetic, mass * dot(now, now) / 2 * (hasFriction ? 1 + rules.thermostatRate / 2 : 1));
      tally.add(kKineticAfter, mass * dot(after, after) / 2);
    }
    if (kind.removesDrift) {
      tally.add(kMomentumX, after * mass);
    }
  }
};

struct RemoveDrift : Task {
  template <class Target>
  PMECHECK_SHARED void operator()(const View<Target>& view, int atom, Sums& /*tally*/) const {
    if (view.control->halt == kRunning && view.masses[atom] > 0) {
      view.velocities[atom] -= view.control->drift;
    }
  }
};

}  // namespace pmecheck
