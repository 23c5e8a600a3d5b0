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

/// Where one group's share of the running hash starts.
PMECHECK_SHARED std::uint64_t hashSeed(int step, int group) {
  return static_cast<std::uint64_t>(step) << 32U | static_cast<std::uint32_t>(group);
}

/// Sums each site's forces, clears them for the next step, and passes on those of extra points.
/// Calls useOuter(place, force) with the part of each that comes from other molecules too.
template <class Target, class UseOuter>
PMECHECK_SHARED GroupVectors takeForces(const View<Target>& view, const Group& group, const Shape& shape,
                                        const Placement<Target>& placement, const GroupVectors& x,
                                        const UseOuter& useOuter) {
  constexpr double strongest = 1e28;
  const Rules& rules = view.rules;
  const bool spilled = view.control->hasSpilled != 0;
  const bool isCapturing = view.control->isCapturing != 0;
  const Vec3d meanForce = VectorSum<typename Target::TotalSum>{view.totals, 1}.read(kNetForceX, spilled) *
                          (1.0 / rules.realAtomCount);
  const GroupVectors mesh = loadSites(view.meshForces, group);
  GroupVectors direct;
  GroupVectors listed;
  PMECHECK_UNROLL
  for (int k = 0; k < kLargestGroup; ++k) {
    direct[k] = view.directForces.read(placement.slot(k), spilled);
    listed[k] = view.listedForces.read(group.atoms[k], spilled);
  }

  const auto capture = [&](ForceSource source, int k, const Vec3d& force) {
    if (isCapturing && k < group.sites()) {
      view.capturedForces[source * rules.atomCount + group.atoms[k]] = force;
    }
  };
  GroupVectors forces{};
  PMECHECK_UNROLL
  for (int k = 0; k < kLargestGroup; ++k) {
    if (k < group.sites()) {
      view.directForces.clear(placement.slot(k), spilled);
      view.listedForces.clear(group.atoms[k], spilled);
      capture(kDirectForces, k, direct[k]);
      capture(kListedForces, k, listed[k]);
      capture(kMeshForces, k, mesh[k]);
      const Vec3d outer = direct[k] + mesh[k] - (k < group.count ? meanForce : Vec3d{});
      forces[k] = outer + listed[k];
      useOuter(k, outer);
      if (!(dot(forces[k], forces[k]) < strongest * strongest)) {
        view.control->halt = kNotFinite;
      }
    }
  }
  if (group.extraPoints > 0) {
    shareExtraPointForces(group, shape, x, forces);
  }
  PMECHECK_UNROLL
  for (int k = 0; k < kLargestGroup; ++k) {
    capture(kAppliedForces, k, forces[k]);
  }
  return forces;
}

}  // namespace pmecheck
