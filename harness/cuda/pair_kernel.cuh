#pragma once

#include "cuda/pair_list.cuh"

namespace pmecheck::cuda {

inline constexpr int kPairBlock = 128;

template <class Real>
struct PairParameters {
  const LennardJones<Real>* lennardJones = nullptr;
  int typeCount = 0;
  int warpsPerRow = 1;
  Real cutoff2 = 0;
};

/// Sums each member's force over the warp. Each exchange halves what a lane still holds, so this
/// takes 27 shuffles instead of 120. Lanes 4i to 4i + 3 end with member i's force.
template <class Real>
__device__ Vec3<Real> sumMembersOverWarp(std::array<Vec3<Real>, kClusterSize>& forces) {
#pragma unroll
  for (int half = kClusterSize / 2; half > 0; half /= 2) {
    const int distance = half * (kWarp / kClusterSize);
    const bool keepsUpper = (laneInWarp() & distance) != 0;
    const auto exchange = [&](Real lower, Real upper) {
      return (keepsUpper ? upper : lower) + __shfl_xor_sync(kWholeWarp, keepsUpper ? lower : upper, distance);
    };
#pragma unroll
    for (int i = 0; i < kClusterSize / 2; ++i) {
      if (i < half) {
        const Vec3<Real> upper = forces[i + half];
        forces[i] = {exchange(forces[i].x, upper.x), exchange(forces[i].y, upper.y),
                     exchange(forces[i].z, upper.z)};
      }
    }
  }
  constexpr int rest = kWarp / kClusterSize;
  return {sumOverWarp<rest>(forces[0].x), sumOverWarp<rest>(forces[0].y), sumOverWarp<rest>(forces[0].z)};
}

/// A cluster's atoms, as its warp keeps them in shared memory.
template <class P>
struct Members {
  std::array<Site<P>, kClusterSize> sites;
  std::array<uint2, kClusterSize> rowsAndKeys;  ///< the Lennard-Jones row, and the census key
};

/// The direct sum. A warp takes a row; each lane takes an entry and meets the cluster's eight atoms.
template <class P, bool WithEnergies, class Law>
__global__ void __launch_bounds__(kPairBlock)
    sumPairs(const __grid_constant__ View<Target<P>> view, const __grid_constant__ ListView list,
             const __grid_constant__ Law screening, const PairParameters<typename P::Real> parameters) {
  using Real = typename P::Real;
  alignas(Members<P>) __shared__ std::array<std::byte, sizeof(Members<P>) * kPairBlock / kWarp> storage;
  Members<P>& members = static_cast<Members<P>*>(static_cast<void*>(storage.data()))[threadInBlock() / kWarp];
  const int lane = laneInWarp();
  const int cluster = threadInGrid() / kWarp / parameters.warpsPerRow;
  const int firstSlot = cluster * kClusterSize;
  if (threadInGrid() == 0 && view.control->listIsStale != 0) {
    markListFresh(*view.control, list.plan, view.rules);
  }

  PairTally tally;
  if (cluster < list.clusterCount()) {
    const Edges<Real> steps = stepEdges<P>(view.rules.cell, view.control->scalars.scale);
    const int length = list.rowLengths[cluster];
    const Entry* const row = list.row(cluster);
    if (lane < kClusterSize) {
      const Occupant occupant = list.occupants[firstSlot + lane];
      members.sites[lane] = view.sortedSites[firstSlot + lane];
      members.rowsAndKeys[lane] = {static_cast<unsigned>(occupant.type * parameters.typeCount),
                                   PairCensus::key(occupant.atom)};
    }
    __syncwarp();

    std::array<Vec3<Real>, kClusterSize> forces{};
    PairCensus pairs;
    Real elecEnergy = 0;
    Real vdwEnergy = 0;
    Vec3<Real> strain;
    const int stride = kWarp * parameters.warpsPerRow;
    int k = threadInGrid() % stride;
    Entry next = k < length ? row[k] : Entry{};
    for (; k - lane < length; k += stride) {
      const Entry entry = next;
      next = k + stride < length ? row[k + stride] : Entry{};
      const Site<P> partner = view.sortedSites[entry.slot()];
      const Occupant occupant = list.occupants[entry.slot()];
      const LennardJones<Real>* const column = parameters.lennardJones + occupant.type;
      Vec3<Real> onPartner;
      std::uint32_t keySum = 0;
#pragma unroll
      for (int i = 0; i < kClusterSize; ++i) {
        const Site<P> member = members.sites[i];
        const uint2 rowAndKey = members.rowsAndKeys[i];
        const LennardJones<Real> lj = column[rowAndKey.x];
        const Vec3<Real> d = separation(steps, member.at, partner.at);
        const Real r2 = dot(d, d);
        const bool counts = entry.pairsWith(i) && r2 < parameters.cutoff2;
        const Real inverseR = inverseSqrt(r2);
        const PairTerm<Real> elec = screenedCoulomb(screening, member.charge * partner.charge, r2, inverseR);
        const PairTerm<Real> vdw = lennardJones(lj, inverseR);
        const Real forceOverR = counts ? elec.forceOverR + vdw.forceOverR : Real{0};
        forces[i] += d * forceOverR;
        onPartner -= d * forceOverR;
        keySum += counts ? rowAndKey.y : 0;
        if constexpr (WithEnergies) {
          elecEnergy += counts ? elec.energy : Real{0};
          vdwEnergy += counts ? vdw.energy : Real{0};
          strain -= times(d * forceOverR, d);
        }
      }
      if (keySum != 0) {
        view.directForces.add(entry.slot(), onPartner.template as<double>());
        pairs.add(PairCensus::key(occupant.atom), keySum);
      }
    }

    const Vec3<Real> onMember = sumMembersOverWarp(forces);
    if (const int axis = lane % 4; axis < 3) {
      view.directForces.sums.add(axis * view.directForces.stride + firstSlot + lane / 4, onMember[axis]);
    }
    pairs = {sumOverWarp(static_cast<std::uint32_t>(pairs.count)), sumOverWarp(pairs.checksum)};
    if (lane < 2) {
      addAtomically(lane == 0 ? &view.control->pairs.count : &view.control->pairs.checksum,
                    lane == 0 ? pairs.count : pairs.checksum);
    }
    tally.add(kElecEnergy, elecEnergy);
    tally.add(kVdwEnergy, vdwEnergy);
    tally.add(kPairStrainX, strain.template as<double>());
  }
  if constexpr (WithEnergies) {
    addTally<kPairBlock>(tally, view.totals);
  }
}

}  // namespace pmecheck::cuda
