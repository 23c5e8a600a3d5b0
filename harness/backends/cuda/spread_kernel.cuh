#pragma once

#include <algorithm>

#include "backends/cuda/subgrids.cuh"

// One block sums a subgrid's charges in shared memory, whose atomic additions are far cheaper than those of
// global memory.

namespace pmecheck::cuda {

inline constexpr int kSubgridBlock = 512;
inline constexpr int kSubgridEdge = 32;

/// A sum is kept as digits in 32-bit integers, which add exactly in any order.
inline constexpr int kBase = 1 << 20;
/// A digit has room for these before it must carry.
inline constexpr int kAddendsAtOnce = 4000;

/// Takes the nearest multiple of the quantum from the value, and returns how many it was.
__device__ inline int takeDigit(float& value, float quantum) {
  const float shifted = value + 0x1.8p23F * quantum;
  value -= __fadd_rn(shifted, -0x1.8p23F * quantum);
  return __float_as_int(shifted) - __float_as_int(0x1.8p23F * quantum);
}

__device__ inline int takeDigit(double& value, double quantum) {
  const double shifted = value + 0x1.8p52 * quantum;
  value -= __dadd_rn(shifted, -0x1.8p52 * quantum);
  return __double2loint(shifted);
}

/// One block's subgrid.
template <class P, int Order>
class SubgridSum {
 public:
  using Real = typename P::Real;
  static constexpr int kDigits = sizeof(Real) == sizeof(float) ? 2 : 3;

  /// What falls beside the subgrid goes to a last column and row, which nothing reads.
  using Digits = std::array<std::array<int, kSubgridEdge + 1>, kSubgridEdge + 1>;

  struct Shared {
    std::array<Digits, kDigits> digits;
    std::array<int, kAddendsAtOnce> queue;
    int queued;
    std::array<int, Order> binSizes;
  };

  __device__ SubgridSum(const View<Target<P>>& view, const Subgrids& subgrids, Shared& shared, int subgrid)
      : view_(&view),
        subgrids_(&subgrids),
        shared_(&shared),
        place_{subgrid % subgrids.x.subgrids, subgrid / subgrids.x.subgrids % subgrids.y.subgrids,
               subgrid / subgrids.x.subgrids / subgrids.y.subgrids},
        xs_(subgrids.x.pointsOf(place_.x)),
        ys_(subgrids.y.pointsOf(place_.y)) {}

  __device__ void run() const {
    forOwnPoints([&](int x, int y) {
      for (Digits& sums : shared_->digits) {
        sums[y][x] = 0;
      }
    });
    clearQueue();
    Target<P>::awaitInput();
    if (subgrids_->binCapacity > 0 && threadInBlock() < Order) {
      shared_->binSizes[threadInBlock()] = takeSize(binAbove(threadInBlock()));
    }
    __syncthreads();
    bool hasBins = subgrids_->binCapacity > 0;
    int binned = 0;
#pragma unroll
    for (int k = 0; k < Order; ++k) {
      hasBins = hasBins && shared_->binSizes[k] <= subgrids_->binCapacity;
      binned += hasBins ? shared_->binSizes[k] : 0;
    }

    const int count = hasBins ? binned : PMECHECK_INJECT(atomsToSpread, view_->params.atomCount);
    for (int first = 0; first < count; first += kAddendsAtOnce) {
      if (first > 0) {
        forOwnPoints([&](int x, int y) { carry(x, y); });
        clearQueue();
        __syncthreads();
      }
      const int end = std::min(first + kAddendsAtOnce, count);
      const int atoms = hasBins ? end - first : queueTouching(first, end);
      for (int k = threadInBlock(); k < atoms; k += kSubgridBlock) {
        add(hasBins ? binnedAtom(first + k) : shared_->queue[k]);
      }
      __syncthreads();
    }
    forOwnPoints([&](int x, int y) { store(x, y); });
  }

 private:
  template <class Use>
  __device__ static void forOwnPoints(const Use& use) {
#pragma unroll
    for (int y = 0; y < kSubgridEdge; y += kSubgridBlock / kSubgridEdge) {
      use(threadInBlock() % kSubgridEdge, y + threadInBlock() / kSubgridEdge);
    }
  }

  [[nodiscard]] __device__ int binAbove(int planes) const {
    const int plane = place_.z + planes;
    return subgrids_->index(place_.x, place_.y,
                            plane - (plane < view_->params.grid.z ? 0 : view_->params.grid.z));
  }

  /// The counter's high bits count its readers, and the last of them clears it.
  [[nodiscard]] __device__ int takeSize(int bin) const {
    constexpr int reader = 1 << 28;
    int& counter = subgrids_->binSizes[bin].value;
    const int value = atomicAdd(&counter, reader);
    if (value / reader == Order - 1) {
      counter = 0;
    }
    return value % reader;
  }

  /// Counts through the bins, one after the other.
  [[nodiscard]] __device__ int binnedAtom(int index) const {
    int planes = 0;
#pragma unroll
    for (int k = 0; k < Order - 1; ++k) {
      if (planes == k && index >= shared_->binSizes[k]) {
        index -= shared_->binSizes[k];
        ++planes;
      }
    }
    return subgrids_->bin(binAbove(planes))[index];
  }

  [[nodiscard]] __device__ bool touches(const Vec3<typename P::Fixed>& at) const {
    const auto beyond = [](const Range& range, std::uint64_t fixed, int points) {
      return minusAround(topPoint<P>(fixed, points), range.first, points) - range.count;
    };
    const Vec3<int>& grid = view_->params.grid;
    return std::max(std::max(beyond(xs_, at.x, grid.x), beyond(ys_, at.y, grid.y)),
                    beyond({place_.z, 1}, at.z, grid.z)) < Order - 1;
  }

  __device__ void clearQueue() const {
    if (threadInBlock() == 0) {
      shared_->queued = 0;
    }
  }

  /// Without bins, or if one has overflowed: queues those of these atoms that touch the subgrid.
  [[nodiscard]] __device__ int queueTouching(int first, int end) const {
    constexpr int atOnce = 3;
    for (int atom = first + threadInBlock(); atom - laneInWarp() < end; atom += atOnce * kSubgridBlock) {
      std::array<Site<P>, atOnce> sites;
#pragma unroll
      for (int k = 0; k < atOnce; ++k) {
        sites[k] = view_->sites[std::min(atom + k * kSubgridBlock, end - 1)];
      }
      std::array<int, atOnce> places{};
      int found = 0;
#pragma unroll
      for (int k = 0; k < atOnce; ++k) {
        const bool wanted = touches(sites[k].at) && atom + k * kSubgridBlock < end;
        const int place = claim(wanted, found);
        places[k] = wanted ? place : -1;
      }
      const int start = warpUniform(laneInWarp() == 0 ? atomicAdd(&shared_->queued, found) : 0);
#pragma unroll
      for (int k = 0; k < atOnce; ++k) {
        if (places[k] >= 0) {
          shared_->queue[start + places[k]] = atom + k * kSubgridBlock;
        }
      }
    }
    __syncthreads();
    return shared_->queued;
  }

  __device__ void add(int atom) const {
    Site<P> site = view_->sites[atom];
    site.charge *= static_cast<Real>(subgrids_->scale);
    if (!(std::abs(site.charge) <= Real{kBase} / 2)) {
      view_->control->stop(kSumOverflowed);
    }
    const auto within = [](const Range& range, int point) {
      return std::min(static_cast<unsigned>(point - range.first), unsigned{kSubgridEdge});
    };
    const AtomSplines<P, Order> splines(site, view_->params.grid);
    splines.spread(minusAround(splines.z.top, place_.z, splines.z.size), [&](int x, int y, Real share) {
      Real quantum = 1;
#pragma unroll
      for (Digits& sums : shared_->digits) {
        atomicAdd(&sums[within(ys_, y)][within(xs_, x)], takeDigit(share, quantum));
        quantum /= kBase;
      }
    });
  }

  /// Makes room for more addends.
  __device__ void carry(int x, int y) const {
    for (int digit = kDigits - 1; digit > 0; --digit) {
      int& sum = shared_->digits[digit][y][x];
      shared_->digits[digit - 1][y][x] += sum / kBase;
      sum %= kBase;
    }
    if (std::abs(shared_->digits[0][y][x]) >= 1 << 30) {
      view_->control->stop(kSumOverflowed);
    }
  }

  __device__ void store(int x, int y) const {
    double charge = 0;
#pragma unroll
    for (int digit = kDigits - 1; digit >= 0; --digit) {
      charge = shared_->digits[digit][y][x] + charge / kBase;
    }
    const Vec3<int>& grid = view_->params.grid;
    if (x < xs_.count && y < ys_.count) {
      const int point = (place_.z * grid.y + ys_.first + y) * grid.x + xs_.first + x;
      storeCharge(*view_, point, charge * subgrids_->unit);
    }
  }

  const View<Target<P>>* view_;
  const Subgrids* subgrids_;
  Shared* shared_;
  Vec3<int> place_;  ///< in subgrids
  Range xs_;
  Range ys_;
};

template <class P, int Order>
__global__ void __launch_bounds__(kSubgridBlock,
                                  sizeof(typename P::Real) == 4 ? kResidentThreads / kSubgridBlock : 2)
    sumSubgrids(const PMECHECK_IN_PLACE View<Target<P>> view, const PMECHECK_IN_PLACE Subgrids subgrids) {
  __shared__ typename SubgridSum<P, Order>::Shared shared;
  SubgridSum<P, Order>(view, subgrids, shared, static_cast<int>(blockIdx.x)).run();
}

}  // namespace pmecheck::cuda
