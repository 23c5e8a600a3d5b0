#pragma once

#include "backends/cuda/target.cuh"
#include "md/nonbonded/prune.h"

// How a warp prunes entries, as md/nonbonded/prune.h describes.

namespace pmecheck::cuda {

/// Fetches a few entries for each lane, a turn ahead of their use.
class EntryReader {
 public:
  static constexpr int kAtOnce = 4;
  using Entries = std::array<Entry, kAtOnce>;

  /// Of each `stride` entries this warp takes 32.
  __device__ EntryReader(const Entry* entries, int length, int stride, int first)
      : entries_(entries), length_(length), stride_(stride), first_(first), next_(load()) {}

  [[nodiscard]] __device__ int first() const { return first_; }
  [[nodiscard]] __device__ bool isAtEnd() const { return first_ >= length_; }
  [[nodiscard]] __device__ Entries peek() const { return next_; }

  __device__ void advance() {
    first_ += kAtOnce * stride_;
    next_ = load();
  }

 private:
  [[nodiscard]] __device__ Entries load() const {
    Entries entries;
#pragma unroll
    for (int k = 0; k < kAtOnce; ++k) {
      const int index = first_ + k * stride_ + laneInWarp();
      entries[k] = index < length_ ? entries_[index] : Entry{};
    }
    return entries;
  }

  const Entry* entries_;
  int length_;
  int stride_;
  int first_;
  Entries next_;
};

/// prune() stops when it has less room than this.
inline constexpr int kPrunedAtOnce = EntryReader::kAtOnce * kWarp;

template <class P>
__device__ PruningBox pruningBoxAround(const View<Target<P>>& view, const ListPlan& plan, int cluster,
                                       int size, double reach) {
  const int place = laneInWarp() % kClusterSize;
  const Site<P>* const own = view.sortedSites + cluster * kClusterSize;
  const Position32 leader = position32Of(*own);
  const Position32 mine = position32Of(own[place]);
  const Position32 position = place < size ? mine : leader;
  return {view.box(), plan, reach, leader, [&](const auto& f) {
            float largest = f(position);
#pragma unroll
            for (int distance = kClusterSize / 2; distance > 0; distance /= 2) {
              largest = fmaxf(largest, __shfl_xor_sync(kWholeWarp, largest, distance));
            }
            return largest;
          }};
}

/// Keeps the entries that pass, until they end or there is no more room. Returns how many it kept.
template <class P>
__device__ int prune(EntryReader& reader, const PruningBox& pruningBox, const Site<P>* sites,
                     std::uint32_t* kept, int room) {
  int count = 0;
  while (!reader.isAtEnd() && count + kPrunedAtOnce <= room) {
    const EntryReader::Entries entries = reader.peek();
    std::array<Position32, EntryReader::kAtOnce> positions;
#pragma unroll
    for (int k = 0; k < EntryReader::kAtOnce; ++k) {
      positions[k] = position32Of(Site<P>(sites[entries[k].slot()]));
    }
    reader.advance();
#pragma unroll
    for (int k = 0; k < EntryReader::kAtOnce; ++k) {
      const bool wanted = pruningBox.passes(positions[k]) && entries[k].mask() != 0;
      if (const int index = claim(wanted, count); wanted) {
        kept[index] = entries[k].bits;
      }
    }
  }
  __syncwarp();
  return count;
}

}  // namespace pmecheck::cuda
