#pragma once

#include <algorithm>

#include "cuda/target.cuh"
#include "md/clusters.h"

// The kernels that build the list of md/clusters.h. They are part of every step, and return at once
// unless the list is stale, so the host never has to ask.

namespace pmecheck::cuda {

struct ListView {
  ListPlan plan;
  ExclusionTable exclusions;
  const int* types = nullptr;

  int* columnSizes = nullptr;  ///< zero between builds
  int* placeInColumn = nullptr;
  int* blocksDone = nullptr;
  int* firstCluster = nullptr;  ///< by column, and one past the last
  std::uint64_t* keys = nullptr;

  Occupant* occupants = nullptr;
  Bounds* bounds = nullptr;
  int* rowLengths = nullptr;
  Entry* rows = nullptr;
  int rowCapacity = 0;

  [[nodiscard]] __device__ int clusterCount() const { return firstCluster[plan.columns()]; }
  [[nodiscard]] __device__ Entry* row(int cluster) const {
    return rows + static_cast<std::size_t>(cluster) * rowCapacity;
  }
};

inline constexpr int kListBlock = 128;

/// Counts the atoms of each column. The block that finishes last turns the counts into offsets.
template <class P>
__global__ void countColumns(const PMECHECK_IN_PLACE View<Target<P>> view,
                             const PMECHECK_IN_PLACE ListView list) {
  if (view.control->listIsStale == 0) {
    return;
  }
  if (const int atom = threadInGrid(); atom < view.rules.atomCount) {
    const Spot spot = spotOf(view.sites[atom]);
    view.anchors[atom] = spot;
    list.placeInColumn[atom] = atomicAdd(list.columnSizes + list.plan.columnOf(spot), 1);
  }
  __threadfence();
  __syncthreads();
  if (threadInBlock() >= kWarp) {
    return;
  }
  const int lane = laneInWarp();
  const int done = __shfl_sync(kWholeWarp, lane == 0 ? atomicAdd(list.blocksDone, 1) : 0, 0);
  if (done + 1 != static_cast<int>(gridDim.x)) {
    return;
  }
  __threadfence();
  int start = 0;
  for (int first = 0; first <= list.plan.columns(); first += kWarp) {
    const int column = first + lane;
    const int size = column < list.plan.columns() ? __ldcg(list.columnSizes + column) : 0;
    const int clusters = (size + kClusterSize - 1) / kClusterSize;
    int upTo = clusters;
    for (int distance = 1; distance < kWarp; distance *= 2) {
      const int below = __shfl_up_sync(kWholeWarp, upTo, distance);
      upTo += lane >= distance ? below : 0;
    }
    if (column <= list.plan.columns()) {
      list.firstCluster[column] = start + upTo - clusters;
    }
    start += __shfl_sync(kWholeWarp, upTo, kWarp - 1);
  }
  *list.blocksDone = 0;
}

template <class P>
__global__ void fillColumns(const PMECHECK_IN_PLACE View<Target<P>> view,
                            const PMECHECK_IN_PLACE ListView list) {
  if (const int atom = threadInGrid(); view.control->listIsStale != 0 && atom < view.rules.atomCount) {
    const Spot spot = view.anchors[atom];
    const int firstSlot = list.firstCluster[list.plan.columnOf(spot)] * kClusterSize;
    list.keys[firstSlot + list.placeInColumn[atom]] = ListPlan::sortKey(spot, atom);
  }
}

/// One block a column: puts each atom in the slot of its rank, and bounds the clusters.
template <class P>
__global__ void sortColumns(const PMECHECK_IN_PLACE View<Target<P>> view,
                            const PMECHECK_IN_PLACE ListView list) {
  if (view.control->listIsStale == 0) {
    return;
  }
  const int column = static_cast<int>(blockIdx.x);
  const int size = list.columnSizes[column];
  const int firstCluster = list.firstCluster[column];
  const int firstSlot = firstCluster * kClusterSize;
  const int slots = list.firstCluster[column + 1] * kClusterSize - firstSlot;
  const std::uint64_t* const keys = list.keys + firstSlot;
  for (int place = threadInBlock(); place < slots; place += kListBlock) {
    int rank = place;
    Occupant occupant;
    Site<P> site;
    if (place < size) {
      const std::uint64_t key = keys[place];
      occupant = {ListPlan::atomOf(key), list.types[ListPlan::atomOf(key)]};
      site = view.sites[occupant.atom];
      rank = 0;
#pragma unroll 8
      for (int other = 0; other < size; ++other) {
        rank += keys[other] < key ? 1 : 0;
      }
      view.slotOf[occupant.atom] = firstSlot + rank;
    }
    list.occupants[firstSlot + rank] = occupant;
    view.sortedSites[firstSlot + rank] = site;
  }
  __syncthreads();
  for (int first = threadInBlock() * kClusterSize; first < size; first += kListBlock * kClusterSize) {
    list.bounds[firstCluster + first / kClusterSize] = Bounds::around(
        [&](int member) { return spotOf(view.sortedSites[firstSlot + std::min(first + member, size - 1)]); });
  }
  list.columnSizes[column] = 0;
}

/// One warp's work on one row. Clusters that may touch wait in a queue, and are searched four at a
/// time, a slot to a lane.
template <class P>
class RowBuilder {
 public:
  struct Shared {
    std::array<int, 2 * kWarp> queue;
    std::array<uint4, kClusterSize> members;  ///< the spot, and the atom
    std::array<std::uint64_t, kClusterSize> exclusionBits;
  };

  __device__ RowBuilder(const View<Target<P>>& view, const ListView& list, Shared& shared, int cluster)
      : view_(&view),
        list_(&list),
        shared_(&shared),
        search_(list.plan, view.rules, view.control->scalars.scale),
        cluster_(cluster) {}

  __device__ void build() {
    const int lane = laneInWarp();
    const int slot = cluster_ * kClusterSize + lane % kClusterSize;
    const int atom = list_->occupants[slot].atom;
    const Bounds bounds = list_->bounds[cluster_];
    if (lane < kClusterSize) {
      const Spot spot = spotOf(view_->sortedSites[slot]);
      shared_->members[lane] = {spot.x, spot.y, spot.z, static_cast<unsigned>(atom)};
      shared_->exclusionBits[lane] = atom >= 0 ? list_->exclusions.near[atom] : 0;
    }
    present_ = __ballot_sync(kWholeWarp, atom >= 0 ? 1 : 0) & 0xFFU;

    search_.forEachRun(bounds, list_->firstCluster, [&](int first, int end) {
      for (int other = first + lane; other - lane < end; other += kWarp) {
        const bool wanted =
            other < end && Search::owns(cluster_, other) && search_.mayTouch(bounds, list_->bounds[other]);
        const int place = claim(wanted, queued_);
        if (wanted) {
          shared_->queue[place % shared_->queue.size()] = other;
        }
        searchQueue(kAtOnce);
      }
    });
    searchQueue(1);
    if (length_ > list_->rowCapacity) {
      view_->control->halt = kListIsFull;
    }
    list_->rowLengths[cluster_] = std::min(length_, list_->rowCapacity);
  }

 private:
  static constexpr int kAtOnce = kWarp / kClusterSize;

  /// Gives the lanes that want one consecutive places from `end` on, and moves `end`.
  __device__ static int claim(bool wanted, int& end) {
    const unsigned votes = __ballot_sync(kWholeWarp, wanted ? 1 : 0);
    const int place = end + __popc(votes & ((1U << laneInWarp()) - 1));
    end += __popc(votes);
    return place;
  }

  __device__ void searchQueue(int fewest) {
    __syncwarp();
    for (; queued_ - searched_ >= fewest; searched_ += kAtOnce) {
      const int place = searched_ + laneInWarp() / kClusterSize;
      const int other = place < queued_ ? shared_->queue[place % shared_->queue.size()] : cluster_;
      const int slot = other * kClusterSize + laneInWarp() % kClusterSize;
      const std::uint32_t mask = place < queued_ ? partnersOf(slot) : 0;
      const int index = claim(mask != 0, length_);
      if (mask != 0 && index < list_->rowCapacity) {
        list_->row(cluster_)[index] = Entry::of(slot, mask);
      }
    }
    __syncwarp();
  }

  [[nodiscard]] __device__ std::uint32_t partnersOf(int slot) const {
    const int atom = list_->occupants[slot].atom;
    const Spot spot = spotOf(view_->sortedSites[slot]);
    std::uint32_t mask = 0;
    std::uint32_t doubts = 0;
#pragma unroll
    for (int i = 0; i < kClusterSize; ++i) {
      const uint4 member = shared_->members[i];
      mask |= search_.inRange({member.x, member.y, member.z}, spot) ? 1U << i : 0U;
      doubts |= ExclusionTable::mayExclude(shared_->exclusionBits[i], static_cast<int>(member.w), atom)
                    ? 1U << i
                    : 0U;
    }
    mask &= atom >= 0 ? present_ & Search::membersFor(cluster_, slot) : 0U;
    for (doubts &= mask; doubts != 0; doubts &= doubts - 1) {
      const int i = __ffs(static_cast<int>(doubts)) - 1;
      mask ^=
          list_->exclusions.excludes(shared_->exclusionBits[i], static_cast<int>(shared_->members[i].w), atom)
              ? 1U << i
              : 0U;
    }
    return mask;
  }

  const View<Target<P>>* view_;
  const ListView* list_;
  Shared* shared_;
  Search search_;
  int cluster_;
  std::uint32_t present_ = 0;
  int queued_ = 0;
  int searched_ = 0;
  int length_ = 0;
};

template <class P>
__global__ void buildRows(const PMECHECK_IN_PLACE View<Target<P>> view,
                          const PMECHECK_IN_PLACE ListView list) {
  __shared__ std::array<typename RowBuilder<P>::Shared, kListBlock / kWarp> shared;
  const int cluster = threadInGrid() / kWarp;
  if (view.control->listIsStale != 0 && cluster < list.clusterCount()) {
    RowBuilder<P>(view, list, shared[threadInBlock() / kWarp], cluster).build();
  }
}

template <class P>
void rebuildIfStale(cudaStream_t stream, const View<Target<P>>& view, const ListView& list) {
  launch(countColumns<P>, stream, view.rules.atomCount, kListBlock, view, list);
  launch(fillColumns<P>, stream, view.rules.atomCount, kListBlock, view, list);
  launch(sortColumns<P>, stream, list.plan.columns() * kListBlock, kListBlock, view, list);
  launch(buildRows<P>, stream, list.plan.mostClusters * kWarp, kListBlock, view, list);
}

}  // namespace pmecheck::cuda
