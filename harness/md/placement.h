#pragma once

#include "md/extra_points.h"
#include "md/view.h"

namespace pmecheck {

template <class T>
PMECHECK_SHARED std::array<T, kLargestGroup> loadSites(const T* values, const Group& group) {
  std::array<T, kLargestGroup> loaded{};
  PMECHECK_UNROLL
  for (int k = 0; k < kLargestGroup; ++k) {
    loaded[k] = values[group.atoms[k]];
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
    if (group.extraPoints > 0) {
      buildExtraPoints(group, shape, x);
    }
    // Two atoms may approach each other, so each gets half of what is left of the skin.
    const auto allowed = static_cast<float>((reach_ * scale_ - view.rules.cutoff) / 2);
    const Edges<float> steps = stepEdges<Spdp>(view.rules.cell, scale_);
    const double inverseScale = 1 / scale_;
    PMECHECK_UNROLL
    for (int k = 0; k < kLargestGroup; ++k) {
      if (k >= group.sites()) {
        continue;
      }
      if (!(dot(x[k], x[k]) < kFarthest * kFarthest)) {
        view.control->halt = kNotFinite;
        continue;
      }
      const Site<P> site{toFixed<P>(view.rules.cell.toFraction(x[k] * inverseScale)), charges_[k]};
      view.positions[group.atoms[k]] = x[k];
      view.sites[group.atoms[k]] = site;
      view.sortedSites[slots_[k]] = site;
      const Vec3<float> moved = separation(steps, spotOf(site), anchors_[k]);
      if (!(allowed > 0 && dot(moved, moved) < allowed * allowed)) {
        view.control->listIsStale = 1;
      }
    }
  }

 private:
  static constexpr double kFarthest = 1e9;

  std::array<int, kLargestGroup> slots_;
  std::array<Spot, kLargestGroup> anchors_;
  std::array<typename View<Target>::Real, kLargestGroup> charges_;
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
      for (int k = 0; k < kLargestGroup; ++k) {
        x[k] += shift;
      }
    }
    if (view.control->halt == kRunning) {
      placement.store(view, group, view.shapes[group.shape], x);
    }
  }
};

}  // namespace pmecheck
