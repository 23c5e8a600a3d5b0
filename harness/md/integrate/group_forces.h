#pragma once

#include "md/integrate/placement.h"

namespace pmecheck::md {

/// Stirs a vector's bits into a hash, so that a change of any one bit changes it.
PMECHECK_SHARED std::uint64_t stir(std::uint64_t hash, const Vec3d& v) {
  PMECHECK_UNROLL
  for (int axis = 0; axis < 3; ++axis) {
    hash = (hash ^ sameBits<std::uint64_t>(v[axis])) * 0x9E37'79B9'7F4A'7C15U;
    hash ^= hash >> 32U;
  }
  return hash;
}

/// One atom's share of the running hash.
PMECHECK_SHARED std::uint64_t hashOfAtom(int step, int atom, const Vec3d& force, const Vec3d& position) {
  return stir(stir(static_cast<std::uint64_t>(step) << 32U | static_cast<std::uint32_t>(atom), force),
              position);
}

/// Sums each site's forces, clears them for the next step, and passes on those of extra points.
/// Calls useOuter(own, force) with the part of each that comes from other molecules too.
template <class Target, class UseOuter>
PMECHECK_SHARED auto takeForces(const View<Target>& view, const Team<Target>& team,
                                const Placement<Target>& placement, const typename Team<Target>::Vectors& x,
                                const UseOuter& useOuter) {
  constexpr double strongest = 1e28;
  const Parameters& params = view.params;
  const bool spilled = view.control->hasSpilled != 0;
  const bool isCapturing = view.control->isCapturing != 0;
  const Vec3d meanForce =
      VectorSum<typename Target::TotalSum>{view.totals, 1}.read(kNetForceX) * params.inverseRealAtomCount;
  const auto capture = [&](ForceSource source, int atom, const Vec3d& force) {
    view.capturedForces[source * params.atomCount + atom] = force;
  };
  typename Team<Target>::Vectors forces{};
  team.forEachSite([&](const auto& member) {
    const int slot = placement.slot(member.own);
    const Vec3d mesh = view.meshForces[member.atom];
    Vec3d listed = view.listedForces.read(member.atom);
    Vec3d direct = view.directForces.read(slot);
    view.listedForces.clear(member.atom);
    view.directForces.clear(slot);
    if (spilled) {
      listed += view.listedForces.takeSpills(member.atom);
      direct += view.directForces.takeSpills(slot);
    }
    if (isCapturing) {
      capture(kDirectForces, member.atom, direct);
      capture(kListedForces, member.atom, listed);
      capture(kMeshForces, member.atom, mesh);
    }
    const Vec3d outer = direct + mesh - (member.place < team.group.count ? meanForce : Vec3d{});
    const Vec3d force = forces[member.own] = outer + listed;
    useOuter(member.own, outer);
    if (!(dot(force, force) < strongest * strongest)) {
      view.control->halt = kNotFinite;
    }
  });
  if (team.group.extraPoints > 0) {
    GroupVectors all = team.whole(forces);
    shareExtraPointForces(team.group, team.shape, team.whole(x), all);
    forces = team.shareOf(all);
  }
  if (isCapturing) {
    team.forEachSite([&](const auto& member) { capture(kAppliedForces, member.atom, forces[member.own]); });
  }
  return forces;
}

}  // namespace pmecheck::md
