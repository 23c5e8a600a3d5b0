#pragma once

#include "md/group_forces.h"

// The work on atoms around the decisions of md/descent.h.

namespace pmecheck {

/// Takes a group's forces where no atom is kicked. A minimiser keeps them, and forms its sums.
struct WeighForces : Task {
  using Sums = Tally<kForceSquared, kTotalCount>;
  static constexpr bool kHashes = true;

  template <class Target>
  PMECHECK_SHARED void operator()(const View<Target>& view, int item, Sums& tally) const {
    const bool isHalted = view.control->halt != kRunning;
    const Group group = view.groups.items[item];
    const GroupVectors x = loadSites(view.positions, group);
    const GroupVectors forces =
        takeForces(view, group, view.shapes[group.shape], Placement<Target>(view, group), x,
                   [](int /*place*/, const Vec3d& /*outer*/) {});
    if (isHalted) {
      return;
    }
    std::uint64_t hash = hashSeed(view.control->scalars.step, item);
    PMECHECK_UNROLL
    for (int k = 0; k < kLargestGroup; ++k) {
      if (k < group.count) {
        hash = stir(stir(hash, forces[k]), x[k]);
        if (view.rules.minimisation.isOn) {
          weigh(view, group.atoms[k], forces[k], tally);
        }
      }
    }
    tally.hash += hash;
  }

 private:
  template <class Target>
  PMECHECK_SHARED static void weigh(const View<Target>& view, int atom, const Vec3d& force, Sums& tally) {
    view.descentVector(kForce, atom) = force;
    tally.add(kForceSquared, dot(force, force));
    tally.add(kForceOnDirection, dot(force, view.descentVector(kDirection, atom)));
    tally.add(kForceOnLineStart, dot(force, view.descentVector(kLineStartForce, atom)));
    tally.add(kForceOnRestartDirection, dot(force, view.descentVector(kRestartDirection, atom)));
    tally.add(kForceOnRestartChange, dot(force, view.descentVector(kRestartChange, atom)));
    const auto largest =
        static_cast<float>(std::fmax(std::abs(force.x), std::fmax(std::abs(force.y), std::abs(force.z))));
    const std::uint64_t peak =
        std::uint64_t{sameBits<std::uint32_t>(largest)} << 32U | ~static_cast<std::uint32_t>(atom);
    tally.peak = peak > tally.peak ? peak : tally.peak;
  }
};

/// Carries out the planned move.
struct Descend : Task {
  template <class Target>
  PMECHECK_SHARED void operator()(const View<Target>& view, int item, Sums& /*tally*/) const {
    const Move move = view.control->descent.move;
    if (view.control->halt != kRunning) {
      return;
    }
    const Group group = view.groups.items[item];
    const Shape shape = view.shapes[group.shape];
    GroupVectors x = loadSites(view.positions, group);
    PMECHECK_UNROLL
    for (int k = 0; k < kLargestGroup; ++k) {
      if (k < group.count) {
        x[k] = moved(view, move, group.atoms[k], x[k]);
      }
    }
    if (move.fromBest || move.length != 0) {
      if (!constrainInPlace(group, shape, view.rules.shakeTolerance, x)) {
        view.control->halt = kConstraintsFailed;
      }
      Placement<Target>(view, group).store(view, group, shape, x);
    }
  }

 private:
  template <class Target>
  PMECHECK_SHARED static Vec3d moved(const View<Target>& view, const Move& move, int atom,
                                     const Vec3d& here) {
    const auto own = [&](DescentVector which) -> Vec3d& { return view.descentVector(which, atom); };
    if (move.keepsAsBest) {
      own(kBestPosition) = here;
      own(kBestForce) = own(kForce);
    }
    if (move.restarts) {
      own(kRestartDirection) = own(kDirection);
      own(kRestartChange) = own(kBestForce) - own(kLineStartForce);
    }
    if (move.startsLine) {
      own(kDirection) = own(kBestForce) + own(kDirection) * move.beta + own(kRestartDirection) * move.gamma;
      own(kLineStartForce) = own(kBestForce);
    }
    return move.fromBest ? own(kBestPosition) + own(kDirection) * move.length
                         : here + own(kForce) * move.length;
  }
};

}  // namespace pmecheck
