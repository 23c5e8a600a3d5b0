#pragma once

#include "md/integrate/group_forces.h"
#include "md/integrate/peak.h"

// The work on atoms around the decisions of md/integrate/descent.h.

namespace pmecheck::md {

/// Takes a group's forces where no atom is kicked. A minimiser keeps them, and forms its sums.
struct WeighForces : Task {
  using Sums = Tally<kForceSquared, kTotalCount>;
  static constexpr bool kHashes = true;

  template <class Target>
  PMECHECK_SHARED void operator()(const View<Target>& view, int item, Sums& tally) const {
    const bool isHalted = view.control->halt != kRunning;
    const Team<Target> team(view, item);
    const auto x = team.load(view.positions);
    const auto forces =
        takeForces(view, team, Placement<Target>(view, team), x, [](int /*own*/, const Vec3d& /*outer*/) {});
    if (isHalted) {
      return;
    }
    team.forEachAtom([&](const auto& member) {
      tally.hash += hashOfAtom(view.control->scalars.step, member.atom, forces[member.own], x[member.own]);
      if (view.params.minimisation.isOn) {
        weigh(view, member.atom, forces[member.own], tally);
      }
    });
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
    const std::uint64_t peak = makePeak(largest, atom);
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
    const Team<Target> team(view, item);
    auto x = team.load(view.positions);
    team.forEachAtom(
        [&](const auto& member) { x[member.own] = moved(view, move, member.atom, x[member.own]); });
    if (move.fromBest || move.length != 0) {
      GroupVectors all = team.whole(x);
      if (!constrainInPlace(team.group, team.shape, view.params.shakeTolerance, all)) {
        view.control->halt = kConstraintsFailed;
      }
      Placement<Target>(view, team).store(view, team, team.shareOf(all));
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

}  // namespace pmecheck::md
