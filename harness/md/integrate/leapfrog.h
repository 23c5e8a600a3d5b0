#pragma once

#include "md/integrate/group_forces.h"
#include "md/integrate/random.h"

namespace pmecheck::md {

/// The random force of Langevin dynamics, drawn while the other forces are computed.
struct DrawNoise : Task {
  template <class Target>
  PMECHECK_SHARED void operator()(const View<Target>& view, int atom, Sums& /*tally*/) const {
    const Parameters& params = view.params;
    const Scalars& scalars = view.control->scalars;
    const double size =
        std::sqrt(2 * params.thermostatRate * kBoltzmann * scalars.temperature * view.masses[atom]);
    view.noise[atom] =
        normals(params.seed, RandomUse::friction, scalars.step, atom) * (size * params.inverseTimeStep);
  }
};

/// One leapfrog step of one group: takes its forces, kicks, drifts and constrains.
struct Advance : Task {
  using Sums = Tally<kKinetic, kForceSquared>;
  static constexpr bool kHashes = true;
  static constexpr bool kLooksAhead = true;
  StepKind kind;

  template <class Target>
  PMECHECK_SHARED void operator()(const View<Target>& view, int item, Sums& tally) const {
    const Parameters& params = view.params;
    const Team<Target> team(view, item);
    auto x = team.load(view.positions);
    auto before = team.load(view.velocities);
    const Placement<Target> placement(view, team);
    Target::awaitInput();
    const double velocityScale = view.control->scalars.velocityScale;
    const int step = view.control->scalars.step;
    const bool isHalted = view.control->halt != kRunning;
    const bool formsVirial = params.hasBarostat() && kind.hasEnergies;
    const Vec3d centre = formsVirial ? view.centres[team.group.molecule] : Vec3d{};
    // Listed terms act within a molecule, and sander leaves restraints out of the virial.
    const auto forces = takeForces(view, team, placement, x, [&](int own, const Vec3d& outer) {
      if (formsVirial) {
        tally.add(kInnerStrainX, times(outer, x[own] - centre));
      }
    });
    if (isHalted) {
      return;
    }

    const double h = params.dt * kTimeUnitsPerPs;
    auto after = before;
    team.forEachAtom([&](const auto& member) {
      const Vec3d old = before[member.own] = before[member.own] * velocityScale;
      const double kick = (kind.isStart() ? -h / 2 : h) * member.inverseMass;
      Vec3d v = old + forces[member.own] * kick;
      if (const double friction = frictionOf(params); friction != 0) {
        v = (v + view.noise[member.atom] * kick - old * friction) * (1 / (1 + friction));
      }
      after[member.own] = limited(v, params.speedLimit);
    });
    if (!kind.isStart() && !drift(params, team, x, after)) {
      view.control->halt = kConstraintsFailed;
    }

    team.forEachAtom([&](const auto& member) {
      const int own = member.own;
      view.velocities[member.atom] = after[own];
      tally.hash += stir(hashOfAtom(step, member.atom, forces[own], x[own]), after[own]);
      addMotion(params, member.mass, before[own], after[own], tally);
    });
    placement.store(view, team, x);
  }

 private:
  PMECHECK_SHARED static Vec3d limited(const Vec3d& v, double limit) {
    const auto one = [limit](double speed) {
      return std::abs(speed) > limit ? std::copysign(limit, speed) : speed;
    };
    return {one(v.x), one(v.y), one(v.z)};
  }

  /// Constraints are solved relative to the first atom, so they round the same far from the origin.
  template <class Target, class Vectors>
  PMECHECK_SHARED static bool drift(const Parameters& params, const Team<Target>& team, Vectors& x,
                                    Vectors& v) {
    const double h = params.dt * kTimeUnitsPerPs;
    GroupVectors from = team.whole(x);
    const Vec3d origin = from[0];
    Vectors free{};
    team.forEachAtom(
        [&](const auto& member) { free[member.own] = (x[member.own] - origin) + v[member.own] * h; });
    PMECHECK_UNROLL
    for (int k = 0; k < kLargestGroup; ++k) {
      from[k] -= origin;
    }
    GroupVectors to = team.whole(free);
    if (!constrain(team.group, team.shape, params.shakeTolerance, from, to)) {
      return false;
    }
    const Vectors held = team.shareOf(to);
    team.forEachAtom([&](const auto& member) {
      v[member.own] = (held[member.own] - (x[member.own] - origin)) * params.inverseTimeStep;
      x[member.own] = origin + held[member.own];
    });
    return true;
  }

  /// Half of gamma dt.
  [[nodiscard]] PMECHECK_SHARED double frictionOf(const Parameters& params) const {
    return params.thermostat == Thermostat::langevin && !kind.isStart() ? params.thermostatRate / 2 : 0;
  }

  PMECHECK_SHARED void addMotion(const Parameters& params, double mass, const Vec3d& before,
                                 const Vec3d& after, Sums& tally) const {
    if (kind.hasEnergies || params.thermostat == Thermostat::berendsen) {
      const Vec3d now = kind.isStart() ? before : (before + after) * 0.5;
      // Friction makes the mean of two half steps too slow, by a known factor.
      tally.add(kKinetic, mass * dot(now, now) / 2 * (1 + frictionOf(params)));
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

}  // namespace pmecheck::md
