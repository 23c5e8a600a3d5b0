#pragma once

#include "md/integrate/placement.h"

namespace pmecheck::md {

/// Mixes a vector's bits into a hash, so that a change of any one bit changes it.
PMECHECK_SHARED std::uint64_t mixIntoHash(std::uint64_t hash, const Vec3d& v) {
  PMECHECK_UNROLL
  for (int axis = 0; axis < 3; ++axis) {
    hash = (hash ^ sameBits<std::uint64_t>(v[axis])) * 0x9E37'79B9'7F4A'7C15U;
    hash ^= hash >> 32U;
  }
  return hash;
}

/// One atom's share of the running hash.
PMECHECK_SHARED std::uint64_t hashOfAtom(int step, int atom, const Vec3d& force, const Vec3d& position) {
  return mixIntoHash(
      mixIntoHash(static_cast<std::uint64_t>(step) << 32U | static_cast<std::uint32_t>(atom), force),
      position);
}

/// Sums each site's forces, clears them for the next step, and passes on those of extra points.
/// Calls useOuter(own, force) with the part of each that comes from other molecules too.
template <class Target, class UseOuter>
PMECHECK_SHARED auto takeForces(const View<Target>& view, const GroupThreads<Target>& threads,
                                const Placement<Target>& placement,
                                const typename GroupThreads<Target>::Vectors& x, const UseOuter& useOuter) {
  constexpr double strongest = 1e28;
  const Parameters& params = view.params;
  const bool hasHugeParts = view.control->hasHugeParts != 0;
  const bool isCapturing = view.control->isCapturing != 0;
  const Vec3d meanForce = VectorSum<typename Target::TotalSum>{view.totals, 1}.read(kNetForceX) *
                          PMECHECK_INJECT(netForceShare, params.inverseRealAtomCount);
  const auto capture = [&](ForceSource source, int atom, const Vec3d& force) {
    view.capturedForces[source * params.atomCount + atom] = force;
  };
  typename GroupThreads<Target>::Vectors forces{};
  threads.forEachSite([&](const auto& member) {
    const int slot = placement.slot(member.own);
    const Vec3d mesh = view.meshForces[member.atom];
    Vec3d listed = view.listedForces.read(member.atom);
    Vec3d direct = PMECHECK_INJECT(directForce, view.directForces.read(slot), view);
    view.listedForces.clear(member.atom);
    view.directForces.clear(slot);
    if (hasHugeParts) {
      listed += view.listedForces.takeHugePart(member.atom);
      direct += view.directForces.takeHugePart(slot);
    }
    if (isCapturing) {
      capture(kDirectForces, member.atom, direct);
      capture(kListedForces, member.atom, listed);
      capture(kMeshForces, member.atom, mesh);
    }
    const Vec3d outer = direct + mesh - (member.place < threads.group.count ? meanForce : Vec3d{});
    const Vec3d force = forces[member.own] =
        PMECHECK_INJECT(totalForce, outer + listed, view, member.atom, listed);
    useOuter(member.own, PMECHECK_INJECT(virialForce, outer, member, threads.group));
    if (!(dot(force, force) < strongest * strongest)) {
      view.control->stop(kNotFinite);
    }
  });
  if (threads.group.extraPoints > 0) {
    GroupVectors all = threads.whole(forces);
    shareExtraPointForces(threads.group, threads.type, threads.whole(x), all);
    forces = threads.shareOf(all);
  }
  if (isCapturing) {
    threads.forEachSite(
        [&](const auto& member) { capture(kAppliedForces, member.atom, forces[member.own]); });
  }
  return forces;
}

}  // namespace pmecheck::md
