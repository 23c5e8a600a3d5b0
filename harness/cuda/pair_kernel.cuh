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

/// One warp's share of one row. Each lane takes an entry and meets the cluster's eight atoms.
template <class P, bool WithEnergies>
class RowSum {
 public:
  using Real = typename P::Real;

  struct Member {
    Site<P> site;
    uint2 rowAndKey;  ///< into the Lennard-Jones table, and for the census
  };
  /// Shared memory takes no type with initialisers.
  struct alignas(Member) Shared {
    std::array<std::byte, sizeof(Member) * kClusterSize> bytes;
  };

  __device__ RowSum(const View<Target<P>>& view, const ListView& list, const PairParameters<Real>& parameters,
                    Shared& shared, int cluster)
      : view_(&view),
        list_(&list),
        parameters_(parameters),
        members_(reinterpret_cast<Member*>(&shared)),  // NOLINT(cppcoreguidelines-pro-type-reinterpret-cast)
        cluster_(cluster),
        steps_(stepEdges<P>(view.rules.cell, view.control->scalars.scale)) {}

  template <class Law>
  __device__ PairTally run(const Law& screening) {
    const int lane = laneInWarp();
    const int length = list_->rowLengths[cluster_];
    const Entry* const row = list_->row(cluster_);
    if (const int slot = cluster_ * kClusterSize + lane; lane < kClusterSize) {
      const Occupant occupant = list_->occupants[slot];
      members_[lane] = {
          view_->sortedSites[slot],
          {static_cast<unsigned>(occupant.type * parameters_.typeCount), PairCensus::key(occupant.atom)}};
    }
    __syncwarp();

    const int stride = kWarp * parameters_.warpsPerRow;
    int k = threadInGrid() % stride;
    for (Entry next = k < length ? row[k] : Entry{}; k - lane < length; k += stride) {
      const Entry entry = next;
      next = k + stride < length ? row[k + stride] : Entry{};
      meetMembers(screening, entry);
    }
    return finish();
  }

 private:
  template <class Law>
  __device__ void meetMembers(const Law& screening, Entry entry) {
    const Site<P> partner = view_->sortedSites[entry.slot()];
    const Occupant occupant = list_->occupants[entry.slot()];
    Vec3<Real> onPartner;
    std::uint32_t keySum = 0;
#pragma unroll
    for (int i = 0; i < kClusterSize; ++i) {
      const Member member = members_[i];
      const LennardJones<Real> lj = parameters_.lennardJones[member.rowAndKey.x + occupant.type];
      const Vec3<Real> d = separation(steps_, member.site.at, partner.at);
      const Real r2 = dot(d, d);
      const bool counts = entry.pairsWith(i) && r2 < parameters_.cutoff2;
      const Real inverseR = inverseSqrt(r2);
      const PairTerm<Real> elec =
          screenedCoulomb(screening, member.site.charge * partner.charge, r2, inverseR);
      const PairTerm<Real> vdw = lennardJones(lj, inverseR);
      const Real forceOverR = counts ? elec.forceOverR + vdw.forceOverR : Real{0};
      forces_[i] += d * forceOverR;
      onPartner -= d * forceOverR;
      keySum += counts ? member.rowAndKey.y : 0;
      if constexpr (WithEnergies) {
        elecEnergy_ += counts ? elec.energy : Real{0};
        vdwEnergy_ += counts ? vdw.energy : Real{0};
        strain_ -= times(d * forceOverR, d);
      }
    }
    if (keySum != 0) {
      view_->directForces.add(entry.slot(), onPartner.template as<double>());
      pairs_.add(PairCensus::key(occupant.atom), keySum);
    }
  }

  __device__ PairTally finish() {
    const int lane = laneInWarp();
    const Vec3<Real> onMember = sumMembersOverWarp(forces_);
    if (const int axis = lane % 4; axis < 3) {
      const int slot = cluster_ * kClusterSize + lane / 4;
      view_->directForces.sums.add(axis * view_->directForces.stride + slot, onMember[axis]);
    }
    const PairCensus pairs{sumOverWarp(static_cast<std::uint32_t>(pairs_.count)),
                           sumOverWarp(pairs_.checksum)};
    if (PairCensus& all = view_->control->pairs; lane < 2) {
      addAtomically(lane == 0 ? &all.count : &all.checksum, lane == 0 ? pairs.count : pairs.checksum);
    }
    PairTally tally;
    tally.add(kElecEnergy, elecEnergy_);
    tally.add(kVdwEnergy, vdwEnergy_);
    tally.add(kPairStrainX, strain_.template as<double>());
    return tally;
  }

  const View<Target<P>>* view_;
  const ListView* list_;
  PairParameters<Real> parameters_;
  Member* members_;
  int cluster_;
  Edges<Real> steps_;
  std::array<Vec3<Real>, kClusterSize> forces_{};
  PairCensus pairs_;
  Real elecEnergy_ = 0;
  Real vdwEnergy_ = 0;
  Vec3<Real> strain_;
};

/// The direct sum.
template <class P, bool WithEnergies, class Law>
__global__ void __launch_bounds__(kPairBlock)
    sumPairs(const PMECHECK_IN_PLACE View<Target<P>> view, const PMECHECK_IN_PLACE ListView list,
             const PMECHECK_IN_PLACE Law screening, const PairParameters<typename P::Real> parameters) {
  using Row = RowSum<P, WithEnergies>;
  __shared__ std::array<typename Row::Shared, kPairBlock / kWarp> shared;
  if (threadInGrid() == 0 && view.control->listIsStale != 0) {
    markListFresh(*view.control, list.plan, view.rules);
  }
  const int cluster = threadInGrid() / kWarp / parameters.warpsPerRow;
  const PairTally tally =
      cluster < list.clusterCount()
          ? Row(view, list, parameters, shared[threadInBlock() / kWarp], cluster).run(screening)
          : PairTally{};
  if (WithEnergies) {
    addTally<kPairBlock>(tally, view.totals);
  }
}

}  // namespace pmecheck::cuda
