#pragma once

#include "md/integrate/extra_points.h"
#include "md/integrate/group_threads.h"

namespace pmecheck::md {

/// Stores a group's new positions in every form that the force kernels read, and asks for a new
/// pair list if the old one could now miss a pair.
template <class Target>
class Placement {
 public:
  PMECHECK_SHARED Placement(const View<Target>& view, const GroupThreads<Target>& threads)
      : slots_(threads.load(view.slotOf)),
        positionsAtBuild_(threads.load(view.positionsAtBuild)),
        charges_(threads.load(view.charges)) {}

  [[nodiscard]] PMECHECK_SHARED int slot(int own) const { return slots_[own]; }

  PMECHECK_SHARED void store(const View<Target>& view, const GroupThreads<Target>& threads,
                             typename GroupThreads<Target>::Vectors x) const {
    using P = typename Target::Policy;
    const Box box = view.box();
    const double reach = (view.control->listReach * view.control->scalars.scaling).least();
    if (threads.group.extraPoints > 0) {
      GroupVectors all = threads.whole(x);
      buildExtraPoints(threads.group, threads.type, all);
      x = threads.shareOf(all);
    }
    // Two atoms may approach each other, so each gets half of what is left of the skin.
    const auto allowed = static_cast<float>((reach - view.params.cutoff) / 2);
    const Edges<float> steps = stepEdges<Spdp>(box);
    threads.forEachSite([&](const auto& member) {
      const Vec3d& position = x[member.own];
      if (!(dot(position, position) < kFarthest * kFarthest)) {
        view.control->stop(kNotFinite);
        return;
      }
      const Site<P> site{toFixed<P>(box.toFraction(position)), charges_[member.own]};
      view.positions[member.atom] = position;
      view.sites[member.atom] = site;
      view.sortedSites[slots_[member.own]] = site;
      const Vec3<float> moved = separation(steps, position32Of(site), positionsAtBuild_[member.own]);
      if (PMECHECK_INJECT(listIsStale, !(allowed > 0 && dot(moved, moved) < allowed * allowed), view)) {
        view.control->listIsStale = 1;
      }
    });
  }

 private:
  static constexpr double kFarthest = 1e9;

  template <class T>
  using Share = typename GroupThreads<Target>::template Share<T>;

  Share<int> slots_;
  Share<Position32> positionsAtBuild_;
  Share<typename View<Target>::Real> charges_;
};

/// Places every group, after moving its molecule's centre with the box.
struct PlaceGroups : Task {
  template <class Target>
  PMECHECK_SHARED void operator()(const View<Target>& view, int item, Sums& /*partial*/) const {
    const bool isStopped = view.control->stopReason != kRunning;
    const Scaling scaling = view.control->stepScaling;
    const GroupThreads<Target> threads(view, item);
    const Placement<Target> placement(view, threads);
    auto x = threads.load(view.positions);
    if (!scaling.isIdentity()) {
      const Vec3d shift = scaling.displacement(view.centres[threads.group.molecule]);
      threads.forEachAtom([&](const auto& member) { x[member.own] += shift; });
    }
    if (!isStopped) {
      placement.store(view, threads, x);
    }
  }
};

}  // namespace pmecheck::md
