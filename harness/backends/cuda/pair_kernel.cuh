#pragma once

#include "backends/cuda/pair_list.cuh"
#include "md/nonbonded/pair_evaluator.h"

namespace pmecheck::cuda {

inline constexpr int kPairBlock = 128;

template <class Real>
struct PairParameters {
  const LennardJonesForce<Real>* lennardJones = nullptr;
  const Real* quartics = nullptr;
  int typeCount = 0;
  bool hasRightAngles = false;
  int warpsPerRow = 1;
};

/// Left to itself, the compiler makes three instructions of Entry::pairsWith().
__device__ inline bool pairsWith(Entry entry, int member) {
  std::uint32_t bit = 0;
  asm("and.b32 %0, %1, %2;" : "=r"(bit) : "r"(entry.bits), "r"(1U << member));
  return bit != 0;
}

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

/// One warp's share of one row. The slots that pruning leaves wait in a queue; then each lane takes one
/// and pairs it with the cluster's eight atoms.
template <class P, bool WithEnergies>
class RowSum {
 public:
  using Real = typename P::Real;

  static constexpr int kQueueSize = 512;

  struct Shared {
    Untyped<std::array<Site<P>, kClusterSize>> sites;
    std::array<std::uint32_t, kClusterSize> types;
    std::array<std::uint32_t, kClusterSize> keys;
    std::array<std::uint32_t, kQueueSize> queue;
  };

  __device__ RowSum(const View<Target<P>>& view, const ListView& list, const PairParameters<Real>& parameters,
                    Shared& shared, int cluster)
      : view_(&view), list_(&list), parameters_(parameters), shared_(&shared), cluster_(cluster) {}

  /// `part` numbers the warp among those of its row.
  template <class Evaluator>
  __device__ void run(const Evaluator& evaluator, int part, PairSums& partial, PairChecksum& pairs) {
    const int length = list_->rowLengths[cluster_];
    const bool fewHaveLennardJones = loadMembers() < 1U << kClusterSize / 2;
    for (int first = part * kWarp; first < length;) {
      EntryReader entries(list_->row(cluster_), length, kWarp * parameters_.warpsPerRow, first);
      const PruningBox pruningBox =
          pruningBoxAround(*view_, list_->plan, cluster_, list_->bounds[cluster_].size, view_->params.cutoff);
      __syncwarp();
      const int queued = prune(entries, pruningBox, view_->sortedSites, shared_->queue.data(), kQueueSize);
      first = entries.first();
      Sums sums;
      const auto addQueue = [&]<int WithLennardJones>(const auto& steps) {
        const auto fetch = [&](int k) {
          const Entry entry = k < queued ? Entry{shared_->queue[k]} : Entry{};
          return Partner{entry, list_->occupants[entry.slot()]};
        };
        Partner next = fetch(laneInWarp());
        for (int done = 0; done < queued;) {
          const Partner partner = next;
          next = fetch((done += kWarp) + laneInWarp());
          addPairs<WithLennardJones>(evaluator, steps, partner, sums, pairs);
        }
      };
      const auto addQueueIn = [&](const auto& steps) {
        if (!WithEnergies && fewHaveLennardJones) {
          addQueue.template operator()<kClusterSize / 2>(steps);
        } else {
          addQueue.template operator()<kClusterSize>(steps);
        }
      };
      const Edges<Real> steps = stepEdges<P>(view_->box());
      if (!WithEnergies && parameters_.hasRightAngles) {
        addQueueIn(RightEdges<Real>{{warpUniform(steps.ax), warpUniform(steps.by), warpUniform(steps.cz)}});
      } else {
        addQueueIn(Edges<Real>{warpUniform(steps.ax), warpUniform(steps.bx), warpUniform(steps.by),
                               warpUniform(steps.cx), warpUniform(steps.cy), warpUniform(steps.cz)});
      }
      finish(sums, partial);
    }
  }

 private:
  /// Pruning has left its site in the cache, but this is fetched a turn ahead.
  struct Partner {
    Entry entry;
    Occupant occupant;
  };

  struct Sums {
    std::array<Vec3<Real>, kClusterSize> forces{};
    Real elecEnergy = 0;
    Real vdwEnergy = 0;
    Vec3<Real> strain;
  };

  /// Returns a bit for each that has Lennard-Jones terms. The list puts those first; in water they are a
  /// third.
  __device__ unsigned loadMembers() const {
    const int member = laneInWarp() % kClusterSize;
    const Occupant occupant = list_->occupants[cluster_ * kClusterSize + member];
    const Site<P> site = view_->sortedSites[cluster_ * kClusterSize + member];
    if (laneInWarp() < kClusterSize) {
      shared_->sites.get()[member] = site;
      shared_->types[member] = occupant.type;
      shared_->keys[member] = PairChecksum::key(occupant.atom);
    }
    return __ballot_sync(kWholeWarp, list_->hasLennardJones(occupant) ? 1 : 0) % (1U << kClusterSize);
  }

  template <int WithLennardJones, class Evaluator, class Steps>
  __device__ void addPairs(const Evaluator& evaluator, const Steps& steps, const Partner& fetched, Sums& sums,
                           PairChecksum& pairs) const {
    const auto [entry, occupant] = fetched;
    const Site<P> partner = view_->sortedSites[entry.slot()];
    const LennardJonesForce<Real>* lennardJones =
        parameters_.lennardJones + occupant.type * parameters_.typeCount;
    // Otherwise the compiler derives the address anew for each member.
    asm("" : "+l"(lennardJones));
    __builtin_assume(__isGlobal(lennardJones));
    const std::array keys = shared_->keys;
    Vec3<Real> onPartner;
    std::uint32_t keySum = 0;
#pragma unroll
    for (int i = 0; i < kClusterSize; ++i) {
      const Site<P> member = shared_->sites.get()[i];
      const Vec3<Real> d = separation(steps, member.at, partner.at);
      const Real r2 = dot(d, d);
      const bool counts = pairsWith(entry, i) && r2 < evaluator.squaredCutoff();
      const auto batch = evaluator.template evaluate<WithEnergies>(std::array{r2});
      const Real qq = member.charge * partner.charge;
      PairValue<Real> pair = batch.at(0, qq);
      if (i < WithLennardJones) {
        const std::uint32_t type = shared_->types[i];
        const Real quartic =
            Evaluator::kIsGeneral ? parameters_.quartics[occupant.type * parameters_.typeCount + type] : 0;
        pair.vdw = evaluator.lennardJones(lennardJones[type], quartic, r2, batch.inverseR[0]);
      }
      const Real forceOverR =
          counts ? PMECHECK_INJECT(pairForce, pair.forceOverR(), pair, WithEnergies, keys[i], r2) : Real{0};
      sums.forces[i] += d * forceOverR;
      onPartner -= d * forceOverR;
      keySum += counts ? keys[i] : 0;
      if constexpr (WithEnergies) {
        sums.elecEnergy += counts ? pair.elec.energy : Real{0};
        sums.vdwEnergy += counts ? pair.vdw.energy : Real{0};
        sums.strain -= times(d * forceOverR, d);
      }
    }
    if (keySum != 0) {
      addVector(view_->directForces, entry.slot(), onPartner);
      pairs.add(PairChecksum::key(occupant.atom), keySum);
    }
  }

  __device__ void finish(Sums& sums, PairSums& partial) const {
    const int lane = laneInWarp();
    const Vec3<Real> onMember = sumMembersOverWarp(sums.forces);
    if (const int axis = lane % 4; axis < 3) {
      const int slot = cluster_ * kClusterSize + lane / 4;
      view_->directForces.sums.add(axis * view_->directForces.stride + slot, onMember[axis]);
    }
    partial.add(kElecEnergy, sums.elecEnergy);
    partial.add(kVdwEnergy, sums.vdwEnergy);
    partial.add(kPairStrainX, sums.strain.template as<double>());
  }

  const View<Target<P>>* view_;
  const ListView* list_;
  PairParameters<Real> parameters_;
  Shared* shared_;
  int cluster_;
};

/// The direct sum. On an H100 it is slower with fewer or more registers than six blocks leave, with smaller
/// blocks, and with blocks that take rows as they finish.
template <class P, bool WithEnergies, class Evaluator>
__global__ void __launch_bounds__(kPairBlock, sizeof(typename P::Real) == 4 && !WithEnergies ? 6 : 1)
    sumPairs(const PMECHECK_IN_PLACE View<Target<P>> view, const PMECHECK_IN_PLACE ListView list,
             const PMECHECK_IN_PLACE Evaluator evaluator, const PairParameters<typename P::Real> parameters) {
  using Row = RowSum<P, WithEnergies>;
  __shared__ std::array<typename Row::Shared, kPairBlock / kWarp> shared;
  Target<P>::awaitInput();
  const int warp = warpUniform(threadInGrid() / kWarp);
  PairSums partial;
  PairChecksum pairs;
  if (const int cluster = warp / parameters.warpsPerRow; cluster < list.clusterCount()) {
    Row(view, list, parameters, shared[warp % shared.size()], cluster)
        .run(evaluator, warp % parameters.warpsPerRow, partial, pairs);
  }
  if (threadInGrid() == 0) {
    reportBuild(*view.control, view.params, list);
  }
  addOverBlock<kPairBlock, 2>({&view.control->pairs.count, &view.control->pairs.checksum},
                              {pairs.count, pairs.checksum});
  if (WithEnergies) {
    addPartialSums<kPairBlock>(partial, view.totals);
  }
}

}  // namespace pmecheck::cuda
