#pragma once

#include "md/integrate/extra_points.h"
#include "md/integrate/team.h"

namespace pmecheck::md {

/// Stores a group's new positions in every form that the force kernels read, and asks for a new
/// pair list if the old one could now miss a pair.
template <class Target>
class Placement {
 public:
  PMECHECK_SHARED Placement(const View<Target>& view, const Team<Target>& team)
      : slots_(team.load(view.slotOf)),
        anchors_(team.load(view.anchors)),
        charges_(team.load(view.charges)) {}

  [[nodiscard]] PMECHECK_SHARED int slot(int own) const { return slots_[own]; }

  PMECHECK_SHARED void store(const View<Target>& view, const Team<Target>& team,
                             typename Team<Target>::Vectors x) const {
    using P = typename Target::Policy;
    const double scale = view.control->scalars.scale;
    const double reach = view.control->listReach;
    if (team.group.extraPoints > 0) {
      GroupVectors all = team.whole(x);
      buildExtraPoints(team.group, team.shape, all);
      x = team.shareOf(all);
    }
    // Two atoms may approach each other, so each gets half of what is left of the skin.
    const auto allowed = static_cast<float>((reach * scale - view.params.cutoff) / 2);
    const Edges<float> steps = stepEdges<Spdp>(view.params.cell, scale);
    const double inverseScale = scale == 1 ? 1 : 1 / scale;
    team.forEachSite([&](const auto& member) {
      const Vec3d& position = x[member.own];
      if (!(dot(position, position) < kFarthest * kFarthest)) {
        view.control->halt = kNotFinite;
        return;
      }
      const Site<P> site{toFixed<P>(view.params.cell.toFraction(position * inverseScale)),
                         charges_[member.own]};
      view.positions[member.atom] = position;
      view.sites[member.atom] = site;
      view.sortedSites[slots_[member.own]] = site;
      const Vec3<float> moved = separation(steps, spotOf(site), anchors_[member.own]);
      if (!(allowed > 0 && dot(moved, moved) < allowed * allowed)) {
        view.control->listIsStale = 1;
      }
    });
  }

 private:
  static constexpr double kFarthest = 1e9;

  template <class T>
  using Share = typename Team<Target>::template Share<T>;

  Share<int> slots_;
  Share<Spot> anchors_;
  Share<typename View<Target>::Real> charges_;
};

/// Places every group, after moving its molecule's centre by the barostat's stretch.
struct PlaceGroups : Task {
  template <class Target>
  PMECHECK_SHARED void operator()(const View<Target>& view, int item, Sums& /*tally*/) const {
    const bool isHalted = view.control->halt != kRunning;
    const double stretch = view.control->stretch;
    const Team<Target> team(view, item);
    const Placement<Target> placement(view, team);
    auto x = team.load(view.positions);
    if (stretch != 1) {
      const Vec3d shift = view.centres[team.group.molecule] * (stretch - 1);
      team.forEachAtom([&](const auto& member) { x[member.own] += shift; });
    }
    if (!isHalted) {
      placement.store(view, team, x);
    }
  }
};

}  // namespace pmecheck::md
