#pragma once

#include <algorithm>
#include <limits>

#include "cuda/target.cuh"
#include "md/sieve.h"

// The kernels that build the list of md/clusters.h. They are part of every step, and return at once
// unless the list is stale, so the host never has to ask. They run while the step before is still being
// closed, and so leave it to the direct sum to tell the Control.

namespace pmecheck::cuda {

/// Atomic operations on one cache line wait for each other.
struct alignas(128) Counter {
  int value = 0;
};

struct ListView {
  ListPlan plan;
  const int* excludedStarts = nullptr;
  const int* excluded = nullptr;
  const int* types = nullptr;

  int* isFull = nullptr;
  Counter* columnSizes = nullptr;  ///< zero between builds
  std::uint64_t* keys = nullptr;
  int columnCapacity = 0;
  int* firstCluster = nullptr;  ///< by column, and one past the last

  Occupant* occupants = nullptr;
  Bounds* bounds = nullptr;
  int* rowLengths = nullptr;  ///< in entries
  Tile* rows = nullptr;
  int rowCapacity = 0;

  [[nodiscard]] __device__ int clusterCount() const { return firstCluster[plan.columns()]; }
  [[nodiscard]] __device__ std::uint64_t* column(int index) const {
    return keys + static_cast<std::size_t>(index) * columnCapacity;
  }
  [[nodiscard]] __device__ int sizeOf(int column) const {
    return std::min(columnSizes[column].value, columnCapacity);
  }
  [[nodiscard]] __device__ Tile* row(int cluster) const {
    return rows + static_cast<std::size_t>(cluster) * rowCapacity;
  }
};

inline constexpr int kListBlock = 128;

/// A warp goes through a row, and keeps the entries within reach of the row's cluster.
template <class P>
class RowSieve {
 public:
  static constexpr int kAtOnce = 4;
  using Entries = std::array<Entry, kAtOnce>;

  /// Of each `stride` entries this warp takes 32.
  __device__ RowSieve(const View<Target<P>>& view, const ListView& list, int cluster, double reach,
                      int length, int stride, int first)
      : sites_(view.sortedSites),
        row_(list.row(cluster)->entries.data()),
        length_(length),
        stride_(stride),
        first_(first),
        next_(load()),
        sieve_(around(view, list, cluster, reach)) {}

  /// Goes on until the row ends or there is no more room, and returns how many it kept. They may overwrite
  /// the row.
  __device__ int keep(std::uint32_t* kept, int room) {
    int count = 0;
    while (first_ < length_ && count + kAtOnce * kWarp <= room) {
      const Entries entries = next_;
      std::array<Spot, kAtOnce> spots;
#pragma unroll
      for (int k = 0; k < kAtOnce; ++k) {
        spots[k] = spotOf(Site<P>(sites_[entries[k].slot()]));
      }
      first_ += kAtOnce * stride_;
      next_ = load();
#pragma unroll
      for (int k = 0; k < kAtOnce; ++k) {
        const bool wanted = sieve_.passes(spots[k]) && entries[k].mask() != 0;
        if (const int index = claim(wanted, count); wanted) {
          kept[index] = entries[k].bits;
        }
      }
    }
    __syncwarp();
    return count;
  }

  [[nodiscard]] __device__ int first() const { return first_; }

 private:
  __device__ static Sieve around(const View<Target<P>>& view, const ListView& list, int cluster,
                                 double reach) {
    const int place = laneInWarp() % kClusterSize;
    const Site<P>* const own = view.sortedSites + cluster * kClusterSize;
    const Spot leader = spotOf(*own);
    const Spot mine = spotOf(own[place]);
    const Spot spot = place < list.bounds[cluster].size ? mine : leader;
    return {view.rules, list.plan, view.control->scalars.scale, reach, leader, [&](const auto& f) {
              float largest = f(spot);
#pragma unroll
              for (int distance = kClusterSize / 2; distance > 0; distance /= 2) {
                largest = fmaxf(largest, __shfl_xor_sync(kWholeWarp, largest, distance));
              }
              return largest;
            }};
  }

  [[nodiscard]] __device__ Entries load() const {
    Entries entries;
#pragma unroll
    for (int k = 0; k < kAtOnce; ++k) {
      const int index = first_ + k * stride_ + laneInWarp();
      entries[k] = index < length_ ? row_[index] : Entry{};
    }
    return entries;
  }

  const Site<P>* sites_;
  const Entry* row_;
  int length_;
  int stride_;
  int first_;
  Entries next_;
  Sieve sieve_;
};

template <class P>
__global__ void fillColumns(const PMECHECK_IN_PLACE View<Target<P>> view,
                            const PMECHECK_IN_PLACE ListView list) {
  Target<P>::awaitInput();
  const int atom = threadInGrid();
  if (view.control->listIsStale != 0 && atom < view.rules.atomCount) {
    const Spot spot = view.anchors[atom] = spotOf(view.sites[atom]);
    const int column = list.plan.columnOf(spot);
    if (const int place = atomicAdd(&list.columnSizes[column].value, 1); place < list.columnCapacity) {
      list.column(column)[place] = ListPlan::sortKey(spot, atom);
    } else {
      *list.isFull = 1;
    }
  }
}

/// One block a column: puts each atom in the slot of its rank, and bounds the clusters.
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
  for (int earlier = laneInWarp(); earlier < column; earlier += kWarp) {
    before += clustersFor(list.sizeOf(earlier));
  }
  const int firstCluster = sumOverWarp(before);
  const int firstSlot = firstCluster * kClusterSize;
  const std::uint64_t* const keys = list.column(column);
  for (int place = threadInBlock(); place < clustersFor(size) * kClusterSize; place += kListBlock) {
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
        size - first, [&](int member) { return spotOf(view.sortedSites[firstSlot + first + member]); });
  }
  if (threadInBlock() == 0) {
    list.firstCluster[column + 1] = firstCluster + clustersFor(size);
  }
}

/// One warp a row.
template <class P>
__global__ void buildRows(const PMECHECK_IN_PLACE View<Target<P>> view,
                          const PMECHECK_IN_PLACE ListView list) {
  Target<P>::awaitInput();
  if (view.control->listIsStale == 0) {
    return;
  }
  if (threadInGrid() < list.plan.columns()) {
    list.columnSizes[threadInGrid()].value = 0;
  }
  const int cluster = threadInGrid() / kWarp;
  if (cluster >= list.clusterCount()) {
    return;
  }
  const int lane = laneInWarp();
  const int member = lane % kClusterSize;
  const int atom = list.occupants[cluster * kClusterSize + member].atom;
  const Bounds bounds = list.bounds[cluster];
  const Search search(list.plan, view.rules, view.control->scalars.scale);
  Tile* const row = list.row(cluster);
  int length = 0;
  search.forEachRun(bounds, [&](int firstColumn, int endColumn) {
    const int first = list.firstCluster[firstColumn];
    const int end = list.firstCluster[endColumn];
    for (int turn = Search::firstTurn(cluster, first); Search::ownedAt(cluster, turn) < end; turn += kWarp) {
      const int other = Search::ownedAt(cluster, turn + lane);
      const Bounds others = list.bounds[other < end ? other : cluster];
      const bool wanted = search.mayTouch(bounds, others) && other < end;
      if (const int place = claim(wanted, length); wanted && place < list.rowCapacity) {
        row[place] = Tile::between(cluster, bounds.size, other, others.size);
      }
    }
  });
  if (length > list.rowCapacity) {
    *list.isFull = 1;
    length = list.rowCapacity;
  }
  __syncwarp();
  for (int k = atom < 0 ? 0 : list.excludedStarts[atom] + lane / kClusterSize,
           end = atom < 0 ? 0 : list.excludedStarts[atom + 1];
       k < end; k += kWarp / kClusterSize) {
    if (Entry* const entry = findEntry(row, length, view.slotOf[list.excluded[k]])) {
      atomicAnd(&entry->bits, ~(1U << member));
    }
  }
  __threadfence();
  __syncwarp();
  // Whole tiles hold about twice the slots that are within the radius.
  list.rowLengths[cluster] =
      RowSieve<P>(view, list, cluster, list.plan.radius(view.rules), length * kClusterSize, kWarp, 0)
          .keep(&row->entries.front().bits, std::numeric_limits<int>::max());
}

/// For one thread of the kernel that follows the others.
__device__ inline void reportBuild(Control& control, const Rules& rules, const ListView& list) {
  if (control.listIsStale != 0) {
    markListFresh(control, list.plan, rules);
    if (*list.isFull != 0) {
      control.halt = kListIsFull;
      *list.isFull = 0;
    }
  }
}

template <class P>
void rebuildIfStale(cudaStream_t stream, const View<Target<P>>& view, const ListView& list) {
  launch(fillColumns<P>, stream, view.rules.atomCount, kListBlock, Start::plain, view, list);
  launch(sortColumns<P>, stream, list.plan.columns() * kListBlock, kListBlock, Start::plain, view, list);
  launch(buildRows<P>, stream, std::max(list.plan.mostClusters * kWarp, list.plan.columns()), kListBlock,
         Start::plain, view, list);
}

}  // namespace pmecheck::cuda
