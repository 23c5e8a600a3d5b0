#pragma once

#include "md/placement.h"

namespace pmecheck {

/// Stirs a vector's bits into a hash, so that a change of any one bit changes it.
PMECHECK_SHARED std::uint64_t stir(std::uint64_t hash, const Vec3d& v) {
  PMECHECK_UNROLL
  for (int axis = 0; axis < 3; ++axis) {
    hash = (hash ^ sameBits<std::uint64_t>(v[axis])) * 0x9E37'79B9'7F4A'7C15U;
    hash ^= hash >> 32U;
  }
  return hash;
}

/// One leapfrog step of one group: takes its forces, kicks, drifts and constrains.
struct Advance : Task {
  using Sums = Tally<kKinetic, kTotalCount>;
  static constexpr bool kHashes = true;
  StepKind kind;

  template <class Target>
  PMECHECK_SHARED void operator()(const View<Target>& view, int item, Sums& tally) const {
    const Rules& rules = view.rules;
    const Scalars scalars = view.control->scalars;
    const bool isHalted = view.control->halt != kRunning;
    const Group group = view.groups.items[item];
    const Shape shape = view.shapes[group.shape];
    const Placement<Target> placement(view, group);
    GroupVectors x = loadSites(view.positions, group);
    GroupVectors before = loadSites(view.velocities, group);
    const GroupVectors forces = takeForces(view, group, shape, placement, x, tally);
    if (isHalted) {
      return;
    }

    const double h = rules.dt * kTimeUnitsPerPs;
    GroupVectors after{};
    PMECHECK_UNROLL
    for (int k = 0; k < kLargestGroup; ++k) {
      before[k] = before[k] * scalars.velocityScale;
      const double kick = (kind.isStart ? -h / 2 : h) * shape.inverseMasses[k];
      after[k] = limited(before[k] + forces[k] * kick, rules.speedLimit);
    }
    if (!kind.isStart && !drift(rules, group, shape, x, after)) {
      view.control->halt = kConstraintsFailed;
    }

    std::uint64_t hash = static_cast<std::uint64_t>(scalars.step) << 32U | static_cast<std::uint32_t>(item);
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
  /// Sums each site's forces, clears them for the next step, and passes on the extra point's.
  template <class Target>
  PMECHECK_SHARED GroupVectors takeForces(const View<Target>& view, const Group& group, const Shape& shape,
                                          const Placement<Target>& placement, const GroupVectors& x,
                                          Sums& tally) const {
    const Rules& rules = view.rules;
    const bool spilled = view.control->hasSpilled != 0;
    const bool isCapturing = view.control->isCapturing != 0;
    const Vec3d meanForce = VectorSum<typename Target::TotalSum>{view.totals, 1}.read(kNetForceX, spilled) *
                            (1.0 / rules.realAtomCount);
    const Vec3d centre = rules.hasBarostat ? view.centres[group.molecule] : Vec3d{};
    const GroupVectors mesh = loadSites(view.meshForces, group);
    GroupVectors direct;
    GroupVectors listed;
    PMECHECK_UNROLL
    for (int k = 0; k < kGroupSites; ++k) {
      direct[k] = view.directForces.read(placement.slot(k), spilled);
      listed[k] = view.listedForces.read(siteAt(group, k), spilled);
    }

    const auto capture = [&](ForceSource source, int k, const Vec3d& force) {
      if (isCapturing && k < siteCount(group)) {
        view.capturedForces[source * rules.atomCount + siteAt(group, k)] = force;
      }
    };
    GroupVectors forces{};
    PMECHECK_UNROLL
    for (int k = 0; k < kGroupSites; ++k) {
      if (k < siteCount(group)) {
        view.directForces.clear(placement.slot(k), spilled);
        view.listedForces.clear(siteAt(group, k), spilled);
        capture(kDirectForces, k, direct[k]);
        capture(kListedForces, k, listed[k]);
        capture(kMeshForces, k, mesh[k]);
        const Vec3d outer = direct[k] + mesh[k] - (k < group.count ? meanForce : Vec3d{});
        forces[k] = outer + listed[k];
        // Listed terms act within a molecule, so they add nothing to the molecular virial.
        if (rules.hasBarostat) {
          tally.add(kInnerStrainX, times(outer, x[k] - centre));
        }
        if (!(dot(forces[k], forces[k]) < kStrongest * kStrongest)) {
          view.control->halt = kNotFinite;
        }
      }
    }
    if (group.extraPoint >= 0) {
      const Vec3d onExtraPoint = forces[kExtraPlace];
      forces[kExtraPlace] = {};
      shareExtraPointForce(shape, x, onExtraPoint, forces);
    }
    PMECHECK_UNROLL
    for (int k = 0; k < kGroupSites; ++k) {
      capture(kAppliedForces, k, forces[k]);
    }
    return forces;
  }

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
    bool solved = true;
    if (group.kind == Group::Kind::settle) {
      settle(shape, from, to);
      solved = dot(to[0], to[0]) >= 0;
    } else if (group.kind == Group::Kind::shake) {
      solved = shake(shape, group.count, rules.shakeTolerance, from, to);
    }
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
    if (kind.hasEnergies || rules.thermostatRate != 0) {
      const Vec3d now = kind.isStart ? before : (before + after) * 0.5;
      tally.add(kKinetic, mass * dot(now, now) / 2);
      tally.add(kKineticAfter, mass * dot(after, after) / 2);
    }
    if (kind.removesDrift) {
      tally.add(kMomentumX, after * mass);
    }
  }

  static constexpr double kStrongest = 1e18;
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
