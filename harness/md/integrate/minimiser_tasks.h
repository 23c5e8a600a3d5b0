#pragma once

#include <algorithm>

#include "md/integrate/group_forces.h"
#include "md/integrate/largest_force.h"

// The work on atoms around the decisions of md/integrate/minimiser.h.

namespace pmecheck::md {

/// Takes a group's forces where no atom is kicked. A minimiser keeps them, and forms its sums.
struct CollectForces : Task {
  using Sums = PartialSums<kForceSquared, kTotalCount>;
  static constexpr bool kHashes = true;

  template <class Target>
  PMECHECK_SHARED void operator()(const View<Target>& view, int item, Sums& partial) const {
    const bool isStopped = view.control->stopReason != kRunning;
    const GroupThreads<Target> threads(view, item);
    const auto x = threads.load(view.positions);
    const auto forces = takeForces(view, threads, Placement<Target>(view, threads), x,
                                   [](int /*own*/, const Vec3d& /*outer*/) {});
    if (isStopped) {
      return;
    }
    threads.forEachAtom([&](const auto& member) {
      partial.hash += hashOfAtom(view.control->scalars.step, member.atom, forces[member.own], x[member.own]);
      if (view.params.minimisation.isOn) {
        addProducts(view, member.atom, forces[member.own], partial);
      }
    });
  }

 private:
  template <class Target>
  PMECHECK_SHARED static void addProducts(const View<Target>& view, int atom, const Vec3d& force,
                                          Sums& partial) {
    view.minimiserVector(kForce, atom) = force;
    partial.add(kForceSquared, dot(force, force));
    partial.add(kForceOnDirection, dot(force, view.minimiserVector(kDirection, atom)));
    partial.add(kForceOnLineStart, dot(force, view.minimiserVector(kLineStartForce, atom)));
    partial.add(kForceOnRestartDirection, dot(force, view.minimiserVector(kRestartDirection, atom)));
    partial.add(kForceOnRestartChange, dot(force, view.minimiserVector(kRestartChange, atom)));
    const auto largest =
        static_cast<float>(std::fmax(std::abs(force.x), std::fmax(std::abs(force.y), std::abs(force.z))));
    partial.largestForce = std::max(partial.largestForce, packForceAndAtom(largest, atom));
  }
};

/// Carries out the planned move.
struct ApplyMove : Task {
  template <class Target>
  PMECHECK_SHARED void operator()(const View<Target>& view, int item, Sums& /*partial*/) const {
    const Move move = view.control->minimiser.move;
    if (view.control->stopReason != kRunning) {
      return;
    }
    const GroupThreads<Target> threads(view, item);
    auto x = threads.load(view.positions);
    threads.forEachAtom(
        [&](const auto& member) { x[member.own] = moved(view, move, member.atom, x[member.own]); });
    if (move.fromBest || move.length != 0) {
      GroupVectors all = threads.whole(x);
      if (!constrainInPlace(threads.group, threads.type, view.params.shakeTolerance, all)) {
        view.control->stop(kConstraintsFailed);
      }
      Placement<Target>(view, threads).store(view, threads, threads.shareOf(all));
    }
  }

 private:
  template <class Target>
  PMECHECK_SHARED static Vec3d moved(const View<Target>& view, const Move& move, int atom,
                                     const Vec3d& here) {
    const auto own = [&](MinimiserVector which) -> Vec3d& { return view.minimiserVector(which, atom); };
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
