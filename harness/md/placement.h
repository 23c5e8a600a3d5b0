#pragma once

#include "md/view.h"

namespace pmecheck {

/// A group's atoms and then its extra point. A place that is not in use repeats the first atom, so
/// that all loads can be issued at once.
inline constexpr int kGroupSites = kLargestGroup;

/// The extra point takes the place after the three atoms of its water.
inline constexpr int kExtraPlace = 3;

PMECHECK_SHARED int siteAt(const Group& group, int place) {
  return place == kExtraPlace && group.extraPoint >= 0 ? group.extraPoint : group.atoms[place];
}

PMECHECK_SHARED int siteCount(const Group& group) { return group.count + (group.extraPoint >= 0 ? 1 : 0); }

template <class T>
PMECHECK_SHARED std::array<T, kGroupSites> loadSites(const T* values, const Group& group) {
  std::array<T, kGroupSites> loaded{};
  PMECHECK_UNROLL
  for (int k = 0; k < kGroupSites; ++k) {
    loaded[k] = values[siteAt(group, k)];
  }
  return loaded;
}

/// Stores a group's new positions in every form that the force kernels read, and asks for a new
/// pair list if the old one could now miss a pair.
template <class Target>
class Placement {
 public:
  PMECHECK_SHARED Placement(const View<Target>& view, const Group& group)
      : slots_(loadSites(view.slotOf, group)),
        anchors_(loadSites(view.anchors, group)),
        charges_(loadSites(view.charges, group)),
        scale_(view.control->scalars.scale),
        reach_(view.control->listReach) {}

  [[nodiscard]] PMECHECK_SHARED int slot(int place) const { return slots_[place]; }

  PMECHECK_SHARED void store(const View<Target>& view, const Group& group, const Shape& shape,
                             GroupVectors x) const {
    using P = typename Target::Policy;
    if (group.extraPoint >= 0) {
      x[kExtraPlace] = extraPointPosition(shape, x);
    }
    // Two atoms may approach each other, so each gets half of what is left of the skin.
    const auto allowed = static_cast<float>((reach_ * scale_ - view.rules.cutoff) / 2);
    const Edges<float> steps = stepEdges<Spdp>(view.rules.cell, scale_);
    const double inverseScale = 1 / scale_;
    PMECHECK_UNROLL
    for (int k = 0; k < kGroupSites; ++k) {
      if (k >= siteCount(group)) {
        continue;
      }
      if (!(dot(x[k], x[k]) < kFarthest * kFarthest)) {
        view.control->halt = kNotFinite;
        continue;
      }
      const Site<P> site{toFixed<P>(view.rules.cell.toFraction(x[k] * inverseScale)), charges_[k]};
      view.positions[siteAt(group, k)] = x[k];
      view.sites[siteAt(group, k)] = site;
      view.sortedSites[slots_[k]] = site;
      const Vec3<float> moved = separation(steps, spotOf(site), anchors_[k]);
      if (!(allowed > 0 && dot(moved, moved) < allowed * allowed)) {
        view.control->listIsStale = 1;
      }
    }
  }

 private:
  static constexpr double kFarthest = 1e9;

  std::array<int, kGroupSites> slots_;
  std::array<Spot, kGroupSites> anchors_;
  std::array<typename View<Target>::Real, kGroupSites> charges_;
  double scale_;
  double reach_;
};

/// Places every group, after moving its molecule's centre by the barostat's stretch.
struct PlaceGroups : Task {
  template <class Target>
  PMECHECK_SHARED void operator()(const View<Target>& view, int item, Sums& /*tally*/) const {
    const Group group = view.groups.items[item];
    const Placement<Target> placement(view, group);
    GroupVectors x = loadSites(view.positions, group);
    const double stretch = view.control->stretch;
    if (stretch != 1) {
      const Vec3d shift = view.centres[group.molecule] * (stretch - 1);
      PMECHECK_UNROLL
      for (int k = 0; k < kGroupSites; ++k) {
        x[k] += shift;
      }
    }
    if (view.control->halt == kRunning) {
      placement.store(view, group, view.shapes[group.shape], x);
    }
  }
};

}  // namespace pmecheck
