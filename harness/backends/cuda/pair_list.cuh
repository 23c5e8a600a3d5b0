#pragma once

#include <algorithm>
#include <utility>

#include "backends/cuda/prune.cuh"

// The kernels that build the list of md/nonbonded/clusters.h. They are part of every step, and return at once
// unless the list is stale, so the host never has to ask. They run while the step before is still being
// closed, and so leave it to the direct sum to tell the Control.

namespace pmecheck::cuda {

struct ListView {
  ListPlan plan;
  const int* excludedStarts = nullptr;
  const int* excluded = nullptr;
  const int* types = nullptr;
  int* typeHasLennardJones = nullptr;

  int* isFull = nullptr;
  Counter* columnSizes = nullptr;  ///< zero between builds
  std::uint64_t* keys = nullptr;
  int columnCapacity = 0;
  int* firstCluster = nullptr;  ///< by column, and one past the last

  Occupant* occupants = nullptr;
  Bounds* bounds = nullptr;
  int* rowLengths = nullptr;  ///< in entries
  Entry* rows = nullptr;
  int rowCapacity = 0;

  [[nodiscard]] __device__ bool hasLennardJones(const Occupant& occupant) const {
    return occupant.atom >= 0 && typeHasLennardJones[occupant.type] != 0;
  }
  [[nodiscard]] __device__ int clusterCount() const { return firstCluster[plan.columns()]; }
  [[nodiscard]] __device__ std::uint64_t* column(int index) const {
    return keys + static_cast<std::size_t>(index) * columnCapacity;
  }
  [[nodiscard]] __device__ int sizeOf(int column) const {
    return std::min(columnSizes[column].value, columnCapacity);
  }
  [[nodiscard]] __device__ Entry* row(int cluster) const {
    return rows + static_cast<std::size_t>(cluster) * rowCapacity;
  }
};

inline constexpr int kListBlock = 128;
inline constexpr int kSortBlock = 256;
inline constexpr std::uint64_t kLastKey = ~std::uint64_t{0};

template <class P>
__global__ void fillColumns(const PMECHECK_IN_PLACE View<Target<P>> view,
                            const PMECHECK_IN_PLACE ListView list) {
  Target<P>::awaitInput();
  const int atom = threadInGrid();
  if (view.control->listIsStale != 0 && atom < view.params.atomCount) {
    const Position32 position = view.positionsAtBuild[atom] = position32Of(view.sites[atom]);
    const int column = list.plan.columnOf(position);
    if (const int place = atomicAdd(&list.columnSizes[column].value, 1); place < list.columnCapacity) {
      list.column(column)[place] = ListPlan::sortKey(position, atom);
    } else {
      *list.isFull = 1;
    }
  }
}

/// How many of the keys are below each lane's own. The whole warp must call it.
__device__ inline int rankAmong(const std::uint64_t* keys, int count, std::uint64_t own) {
  const auto keyAt = [&](int index) { return index < count ? keys[index] : kLastKey; };
  int rank = 0;
  std::uint64_t next = keyAt(laneInWarp());
  for (int first = 0; first < count; first += kWarp) {
    const std::uint64_t others = std::exchange(next, keyAt(first + kWarp + laneInWarp()));
#pragma unroll
    for (int lane = 0; lane < kWarp; ++lane) {
      rank += __shfl_sync(kWholeWarp, others, lane) < own ? 1 : 0;
    }
  }
  return rank;
}

/// Eight lanes to a cluster, which otherwise keep their order.
__device__ inline int placeIfChosenGoFirst(bool isChosen) {
  const int member = laneInWarp() % kClusterSize;
  const unsigned chosen =
      (__ballot_sync(kWholeWarp, isChosen ? 1 : 0) >> (laneInWarp() - member)) % (1U << kClusterSize);
  const int before = __popc(chosen % (1U << member));
  return isChosen ? before : __popc(chosen) + member - before;
}

/// One block a column: ranks its atoms, puts those with Lennard-Jones terms first in each cluster, and bounds
/// the clusters.
template <class P>
__global__ void sortColumns(const PMECHECK_IN_PLACE View<Target<P>> view,
                            const PMECHECK_IN_PLACE ListView list) {
  Target<P>::awaitInput();
  if (view.control->listIsStale == 0) {
    return;
  }
  const auto clustersFor = [](int atoms) { return (atoms + kClusterSize - 1) / kClusterSize; };
  const int column = static_cast<int>(blockIdx.x);
  const int size = list.sizeOf(column);
  int before = 0;
#pragma unroll 8
  for (int earlier = laneInWarp(); earlier < column; earlier += kWarp) {
    before += clustersFor(list.sizeOf(earlier));
  }
  const int firstCluster = sumOverWarp(before);
  const int firstSlot = firstCluster * kClusterSize;
  const std::uint64_t* const keys = list.column(column);
  const int slots = clustersFor(size) * kClusterSize;
  for (int place = threadInBlock(); place - laneInWarp() < slots; place += kSortBlock) {
    const std::uint64_t key = place < size ? keys[place] : kLastKey;
    const Occupant occupant =
        place < size ? Occupant{ListPlan::atomOf(key), list.types[ListPlan::atomOf(key)]} : Occupant{};
    const int rank = rankAmong(keys, size, key);
    if (place < slots) {
      list.occupants[firstSlot + (place < size ? rank : place)] = occupant;
    }
  }
  __syncthreads();
  for (int place = threadInBlock(); place - laneInWarp() < slots; place += kSortBlock) {
    const Occupant occupant = place < slots ? list.occupants[firstSlot + place] : Occupant{};
    const Site<P> site = occupant.atom >= 0 ? view.sites[occupant.atom] : Site<P>{};
    const int slot =
        firstSlot + place - place % kClusterSize + placeIfChosenGoFirst(list.hasLennardJones(occupant));
    __syncwarp();
    if (place < slots) {
      list.occupants[slot] = occupant;
      view.sortedSites[slot] = site;
    }
    if (occupant.atom >= 0) {
      view.slotOf[occupant.atom] = slot;
    }
  }
  __syncthreads();
  for (int first = threadInBlock() * kClusterSize; first < size; first += kSortBlock * kClusterSize) {
    list.bounds[firstCluster + first / kClusterSize] = Bounds::around(
        size - first, [&](int member) { return position32Of(view.sortedSites[firstSlot + first + member]); });
  }
  if (threadInBlock() == 0) {
    list.firstCluster[column + 1] = firstCluster + clustersFor(size);
  }
}

/// One warp's row. The tiles of nearby clusters wait in shared memory, where they lose their excluded pairs.
/// Whole tiles hold about twice the slots that are within the radius, so they are pruned.
template <class P>
class RowBuilder {
 public:
  static constexpr int kWaitingTiles = 3 * kWarp;
  using Shared = Untyped<std::array<Tile, kWaitingTiles>>;

  __device__ RowBuilder(const View<Target<P>>& view, const ListView& list, Shared& shared, int cluster)
      : view_(&view),
        list_(&list),
        tiles_(shared.get().data()),
        cluster_(cluster),
        bounds_(list.bounds[cluster]),
        pruningBox_(pruningBoxAround(view, list.plan, cluster, bounds_.size, list.plan.radius(view.params))) {
    if (const int atom = list.occupants[cluster * kClusterSize + member()].atom; atom >= 0) {
      firstExcluded_ = list.excludedStarts[atom] + laneInWarp() / kClusterSize;
      endExcluded_ = PMECHECK_INJECT(exclusionsEnd, list.excludedStarts[atom + 1], firstExcluded_);
    }
  }

  __device__ void run() {
    const Search search(list_->plan, view_->params, view_->box());
    search.forEachRun(bounds_, [&](int firstColumn, int endColumn) {
      const int first = list_->firstCluster[firstColumn];
      const int end = list_->firstCluster[endColumn];
      const auto boundsAt = [&](int turn) {
        const int other = Search::ownedAt(cluster_, turn + laneInWarp());
        return list_->bounds[other < end ? other : cluster_];
      };
      int turn = Search::firstTurn(cluster_, first);
      for (Bounds next = boundsAt(turn); Search::ownedAt(cluster_, turn) < end; turn += kWarp) {
        const Bounds others = std::exchange(next, boundsAt(turn + kWarp));
        const int other = Search::ownedAt(cluster_, turn + laneInWarp());
        const bool wanted =
            PMECHECK_INJECT(tileIsNear, search.mayTouch(bounds_, others), cluster_, other) && other < end;
        if (const int place = claim(wanted, waiting_); wanted) {
          tiles_[place] = Tile::between(cluster_, bounds_.size, other, others.size);
        }
        if (waiting_ + kWarp > kWaitingTiles) {
          flush();
        }
      }
    });
    if (waiting_ > 0) {
      flush();
    }
    list_->rowLengths[cluster_] = PMECHECK_INJECT(rowLength, length_);
  }

 private:
  static constexpr int kLanesPerMember = kWarp / kClusterSize;

  __device__ static int member() { return laneInWarp() % kClusterSize; }

  __device__ void exclude() const {
    constexpr int atOnce = 4;
    for (int first = firstExcluded_; first < endExcluded_; first += atOnce * kLanesPerMember) {
      std::array<int, atOnce> slots{};
#pragma unroll
      for (int k = 0; k < atOnce; ++k) {
        slots[k] = view_->slotOf[list_->excluded[std::min(first + k * kLanesPerMember, endExcluded_ - 1)]];
      }
      forEntriesOf(tiles_, waiting_, slots, [](Entry& entry) { atomicAnd(&entry.bits, ~(1U << member())); });
    }
  }

  __device__ void flush() {
    __syncwarp();
    exclude();
    __syncwarp();
    EntryReader entries(tiles_->entries.data(), std::exchange(waiting_, 0) * kClusterSize, kWarp, 0);
    length_ += prune(entries, pruningBox_, view_->sortedSites, &list_->row(cluster_)[length_].bits,
                     list_->rowCapacity - length_);
    if (PMECHECK_INJECT(rowIsFull, !entries.isAtEnd())) {
      *list_->isFull = 1;
    }
  }

  const View<Target<P>>* view_;
  const ListView* list_;
  Tile* tiles_;
  int cluster_;
  Bounds bounds_;
  PruningBox pruningBox_;
  int firstExcluded_ = 0;
  int endExcluded_ = 0;
  int waiting_ = 0;
  int length_ = 0;
};

template <class P>
__global__ void __launch_bounds__(kListBlock, 6)
    buildRows(const PMECHECK_IN_PLACE View<Target<P>> view, const PMECHECK_IN_PLACE ListView list) {
  __shared__ std::array<typename RowBuilder<P>::Shared, kListBlock / kWarp> shared;
  Target<P>::awaitInput();
  if (view.control->listIsStale == 0) {
    return;
  }
  if (threadInGrid() < list.plan.columns()) {
    list.columnSizes[threadInGrid()].value = 0;
  }
  if (const int cluster = warpUniform(threadInGrid() / kWarp); cluster < list.clusterCount()) {
    RowBuilder<P>(view, list, shared[cluster % shared.size()], cluster).run();
  }
}

/// For one thread of the kernel that follows the others.
__device__ inline void reportBuild(Control& control, const Parameters& params, const ListView& list) {
  if (control.listIsStale != 0) {
    markListFresh(control, list.plan, params);
    if (*list.isFull != 0) {
      control.stop(kListIsFull);
      *list.isFull = 0;
    }
  }
}

template <class P>
void rebuildIfStale(cudaStream_t stream, const View<Target<P>>& view, const ListView& list) {
  for (const char* const name : {"fillColumns", "sortColumns", "buildRows"}) {
    noteKernel(name);
  }
  launch(fillColumns<P>, stream, view.params.atomCount, kListBlock, Start::plain, view, list);
  launch(sortColumns<P>, stream, list.plan.columns() * kSortBlock, kSortBlock, Start::plain, view, list);
  launch(buildRows<P>, stream, std::max(list.plan.mostClusters * kWarp, list.plan.columns()), kListBlock,
         Start::plain, view, list);
}

}  // namespace pmecheck::cuda
