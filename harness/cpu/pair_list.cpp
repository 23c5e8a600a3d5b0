#include "cpu/pair_list.h"

#include <tbb/parallel_for.h>

#include <bit>

namespace pmecheck::cpu {
namespace {

constexpr double kSkin = 1.5;

}  // namespace

/// Candidate slots, side by side for the vector unit.
struct PairList::Batch {
  static constexpr int kSize = 64;

  int count = 0;
  std::array<int, kSize> slots{};
  std::array<int, kSize> atoms{};
  std::array<std::uint32_t, kSize> x{};
  std::array<std::uint32_t, kSize> y{};
  std::array<std::uint32_t, kSize> z{};
};

PairList::PairList(const Model& model, VectorUnit unit)
    : rules_(model.rules),
      unit_(unit),
      plan_(ListPlan::of(model.rules, kSkin)),
      types_(model.types),
      exclusions_(model),
      firstCluster_(plan_.columns() + 1),
      rows_(plan_.mostClusters) {}

void PairList::build(std::span<const Spot> spots, double scale) {
  sortIntoClusters(spots);
  const Search search(plan_, rules_, scale);
  tbb::parallel_for(0, clusterCount(),
                    [&](int cluster) { runWith(unit_, [&] { fillRow(search, cluster); }); });
}

void PairList::sortIntoClusters(std::span<const Spot> spots) {
  std::vector<std::vector<std::uint64_t>> columns(plan_.columns());
  for (int atom = 0; const Spot& spot : spots) {
    columns[plan_.columnOf(spot)].push_back(ListPlan::sortKey(spot, atom++));
  }
  occupants_.clear();
  spots_.clear();
  bounds_.clear();
  for (int column = 0; std::vector<std::uint64_t>& keys : columns) {
    std::ranges::sort(keys);
    for (std::size_t first = 0; first < keys.size(); first += kClusterSize) {
      for (std::size_t k = first; k < first + kClusterSize; ++k) {
        const int atom = ListPlan::atomOf(keys[std::min(k, keys.size() - 1)]);
        spots_.push_back(spots[atom]);
        occupants_.push_back(k < keys.size() ? Occupant{atom, types_[atom]} : Occupant{});
      }
      bounds_.push_back(Bounds::around([&](int member) { return spots_[spots_.size() - 1 - member]; }));
    }
    firstCluster_[++column] = static_cast<int>(bounds_.size());
  }
}

void PairList::appendPartners(const Search& search, int cluster, Batch& batch) {
  const ExclusionTable exclusions = exclusions_.table();
  const int firstSlot = cluster * kClusterSize;
  std::vector<Entry>& row = rows_[cluster];
  std::array<std::uint32_t, Batch::kSize> masks{};
  std::array<std::uint32_t, Batch::kSize> doubts{};
  for (int member = 0; member < kClusterSize && occupants_[firstSlot + member].atom >= 0; ++member) {
    const Spot own = spots_[firstSlot + member];
    const int atom = occupants_[firstSlot + member].atom;
    const std::uint64_t bits = exclusions.near[atom];
    for (int k = 0; k < Batch::kSize; ++k) {
      masks[k] |= search.inRange(own, {batch.x[k], batch.y[k], batch.z[k]}) ? 1U << member : 0U;
      doubts[k] |= ExclusionTable::mayExclude(bits, atom, batch.atoms[k]) ? 1U << member : 0U;
    }
  }
  std::size_t length = row.size();
  row.resize(length + batch.count);
  for (int k = 0; k < batch.count; ++k) {
    std::uint32_t mask = batch.atoms[k] < 0 ? 0 : masks[k] & Search::membersFor(cluster, batch.slots[k]);
    for (std::uint32_t doubt = doubts[k] & mask; doubt != 0; doubt &= doubt - 1) {
      const int member = std::countr_zero(doubt);
      const int atom = occupants_[firstSlot + member].atom;
      mask ^= exclusions.excludes(exclusions.near[atom], atom, batch.atoms[k]) ? 1U << member : 0U;
    }
    row[length] = Entry::of(batch.slots[k], mask);
    length += mask != 0 ? 1 : 0;
  }
  row.resize(length);
  batch.count = 0;
}

void PairList::fillRow(const Search& search, int cluster) {
  rows_[cluster].clear();
  Batch batch;
  search.forEachRun(bounds_[cluster], firstCluster_.data(), [&](int first, int end) {
    for (int other = first; other < end; ++other) {
      if (!Search::owns(cluster, other) || !search.mayTouch(bounds_[cluster], bounds_[other])) {
        continue;
      }
      for (int slot = other * kClusterSize; slot < (other + 1) * kClusterSize; ++slot) {
        const int k = batch.count++;
        batch.slots[k] = slot;
        batch.atoms[k] = occupants_[slot].atom;
        batch.x[k] = spots_[slot].x;
        batch.y[k] = spots_[slot].y;
        batch.z[k] = spots_[slot].z;
      }
      if (batch.count == Batch::kSize) {
        appendPartners(search, cluster, batch);
      }
    }
  });
  appendPartners(search, cluster, batch);
}

}  // namespace pmecheck::cpu
