#include "backends/cpu/pair_list.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <limits>

namespace pmecheck::cpu {
namespace {

constexpr double kSkin = 2;
static_assert(kSkin <= kWidestSkin);

}  // namespace

PairList::PairList(const Model& model)
    : params_(model.params),
      plan_(ListPlan::of(model.params, kSkin)),
      types_(model.types),
      excluded_(model),
      firstCluster_(plan_.columns() + 1),
      slotOf_(model.params.atomCount),
      rows_(plan_.mostClusters) {}

void PairList::build(std::span<const Position32> positions, const Box& box) {
  sortIntoClusters(positions);
  const Search search(plan_, params_, box);
  tbb::parallel_for(0, clusterCount(), [&](int cluster) { fillRow(search, cluster); });
}

void PairList::sortIntoClusters(std::span<const Position32> positions) {
  std::vector<std::vector<std::uint64_t>> columns(plan_.columns());
  for (int atom = 0; const Position32& position : positions) {
    columns[plan_.columnOf(position)].push_back(ListPlan::sortKey(position, atom++));
  }
  occupants_.clear();
  bounds_.clear();
  for (int column = 0; std::vector<std::uint64_t>& keys : columns) {
    std::ranges::sort(keys);
    for (const std::uint64_t key : keys) {
      const int atom = ListPlan::atomOf(key);
      slotOf_[atom] = static_cast<int>(occupants_.size());
      occupants_.push_back({atom, types_[atom]});
    }
    for (std::size_t first = 0; first < keys.size(); first += kClusterSize) {
      bounds_.push_back(Bounds::around(static_cast<int>(keys.size() - first), [&](int member) {
        return positions[ListPlan::atomOf(keys[first + member])];
      }));
    }
    occupants_.resize(bounds_.size() * kClusterSize);
    firstCluster_[++column] = static_cast<int>(bounds_.size());
  }
}

void PairList::fillRow(const Search& search, int cluster) {
  std::vector<Tile>& row = rows_[cluster];
  const Bounds bounds = bounds_[cluster];
  row.clear();
  const auto tryClusters = [&](int first, int end) {
    for (int turn = Search::firstTurn(cluster, first); Search::ownedAt(cluster, turn) < end; ++turn) {
      if (const int other = Search::ownedAt(cluster, turn); search.mayTouch(bounds, bounds_[other])) {
        row.push_back(Tile::between(cluster, bounds.size, other, bounds_[other].size));
      }
    }
  };
  // A column is sorted, so its clusters within reach are one stretch, or two where that crosses a face.
  const std::int64_t reach = search.reachAlongColumn(bounds);
  const auto low = static_cast<std::uint32_t>(bounds.centre.z - reach);
  const auto high = static_cast<std::uint32_t>(bounds.centre.z + reach);
  search.forEachRun(bounds, [&](int firstColumn, int endColumn) {
    for (int column = firstColumn; column < endColumn; ++column) {
      const int first = firstCluster_[column];
      const int end = firstCluster_[column + 1];
      const auto firstNot = [&](const auto& holds) {
        return static_cast<int>(std::partition_point(bounds_.begin() + first, bounds_.begin() + end, holds) -
                                bounds_.begin());
      };
      const int from = firstNot([&](const Bounds& b) { return b.centre.z + b.half.z < low; });
      const int to = firstNot([&](const Bounds& b) { return b.centre.z - b.half.z <= high; });
      if (2 * reach > std::numeric_limits<std::uint32_t>::max()) {
        tryClusters(first, end);
      } else if (low <= high) {
        tryClusters(from, to);
      } else {
        tryClusters(first, to);
        tryClusters(std::max(from, to), end);
      }
    }
  });
  for (int member = 0; member < bounds.size; ++member) {
    const int atom = occupants_[cluster * kClusterSize + member].atom;
    for (int k = excluded_.starts[atom]; k < excluded_.starts[atom + 1]; ++k) {
      forEntriesOf<1>(row.data(), static_cast<int>(row.size()), {slotOf_[excluded_.partners[k]]},
                      [&](Entry& entry) { entry.bits &= ~(1U << member); });
    }
  }
}

}  // namespace pmecheck::cpu
