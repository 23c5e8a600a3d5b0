#pragma once

#include <algorithm>
#include <cstdint>

#include "md/runtime/view.h"

// The pair list. Atoms are sorted into columns along c, and each column is cut into clusters of
// eight slots. A cluster's row has a tile for every cluster within the list radius; each pair is in one
// row only. The list is valid until an atom has moved half the skin. Every step prunes a row's slots
// (md/nonbonded/prune.h) before it computes, so a wide skin costs little.

namespace pmecheck::md {

inline constexpr int kClusterSize = 8;

/// The atom in a slot, or -1 for the padding that ends a column.
struct alignas(8) Occupant {
  int atom = -1;
  int type = 0;
};

/// A slot, and which of a cluster's members pair with it.
struct Entry {
  std::uint32_t bits = 0;

  PMECHECK_SHARED static Entry of(int slot, std::uint32_t mask) {
    return {static_cast<std::uint32_t>(slot) << 8U | mask};
  }
  [[nodiscard]] PMECHECK_SHARED int slot() const { return static_cast<int>(bits >> 8U); }
  [[nodiscard]] PMECHECK_SHARED std::uint32_t mask() const { return bits & 0xFFU; }
  [[nodiscard]] PMECHECK_SHARED bool pairsWith(int member) const { return (bits & 1U << member) != 0; }
};

/// A cluster's extent, in fractions of the cell.
struct alignas(16) Bounds {
  Position32 centre;
  int size = 0;  ///< how many of its slots hold atoms
  Position32 half;

  /// positionOf(member) gives each member's position, none across a face from another.
  template <class PositionOf>
  PMECHECK_SHARED static Bounds around(int size, const PositionOf& positionOf) {
    Position32 low = positionOf(0);
    Position32 high = low;
    PMECHECK_UNROLL
    for (int member = 1; member < kClusterSize; ++member) {
      const Position32 position = positionOf(member < size ? member : 0);
      low = {std::min(low.x, position.x), std::min(low.y, position.y), std::min(low.z, position.z)};
      high = {std::max(high.x, position.x), std::max(high.y, position.y), std::max(high.z, position.z)};
    }
    const Position32 span = high - low;
    const Position32 half{span.x / 2, span.y / 2, span.z / 2};
    return {low + half, size < kClusterSize ? size : kClusterSize, half};
  }
};

/// A row's entries for the slots of one cluster.
struct alignas(32) Tile {
  std::array<Entry, kClusterSize> entries;

  /// Within its own cluster a slot pairs only with the members before it.
  PMECHECK_SHARED static Tile between(int cluster, int size, int other, int otherSize) {
    Tile tile;
    PMECHECK_UNROLL
    for (int place = 0; place < kClusterSize; ++place) {
      const int members = other == cluster ? place : size;
      tile.entries[place] =
          Entry::of(other * kClusterSize + place, place < otherSize ? (1U << members) - 1 : 0);
    }
    return tile;
  }
};

/// Calls use(entry) for each of these slots that has one in a row, whose tiles are in order. The searches go
/// side by side.
template <std::size_t Count, class Use>
PMECHECK_SHARED void forEntriesOf(Tile* row, int length, const std::array<int, Count>& slots,
                                  const Use& use) {
  std::array<int, Count> tiles{};
  const auto entry = [&](std::size_t k, int further) -> Entry& {
    return row[tiles[k] + further].entries[static_cast<unsigned>(slots[k]) % kClusterSize];
  };
  for (; length > 1; length -= length / 2) {
    PMECHECK_UNROLL
    for (std::size_t k = 0; k < Count; ++k) {
      tiles[k] += entry(k, length / 2).slot() <= slots[k] ? length / 2 : 0;
    }
  }
  PMECHECK_UNROLL
  for (std::size_t k = 0; k < Count; ++k) {
    if (entry(k, 0).slot() == slots[k]) {
      use(entry(k, 0));
    }
  }
}

/// Each atom's excluded partners, from starts[atom] up to starts[atom + 1].
struct ExcludedPartners {
  std::vector<int> starts;
  std::vector<int> partners;

  explicit ExcludedPartners(const Model& model);
};

/// In Å. No back end may take more.
inline constexpr double kWidestSkin = 3;

/// The columns, and the skin.
struct ListPlan {
  int columnsA = 1;
  int columnsB = 1;
  int mostClusters = 0;
  double skin = 0;
  /// r^2 is at least this times the sum of its squared projections on the faces' normals.
  float skewFactor = 1;

  static ListPlan of(const Parameters& params, double skin);

  [[nodiscard]] PMECHECK_SHARED int columns() const { return columnsA * columnsB; }
  [[nodiscard]] PMECHECK_SHARED int slots() const { return mostClusters * kClusterSize; }

  [[nodiscard]] PMECHECK_SHARED int columnOf(const Position32& position) const {
    return static_cast<int>((std::int64_t{position.x} * columnsA >> 32) * columnsB +
                            (std::int64_t{position.y} * columnsB >> 32));
  }
  /// Orders a column; no two atoms share a key, so the order is always the same.
  PMECHECK_SHARED static std::uint64_t sortKey(const Position32& position, int atom) {
    return std::uint64_t{position.z} << 32U | static_cast<std::uint32_t>(atom);
  }
  PMECHECK_SHARED static int atomOf(std::uint64_t key) { return static_cast<int>(key & 0xFFFF'FFFFU); }

  [[nodiscard]] PMECHECK_SHARED double radius(const Parameters& params) const { return params.cutoff + skin; }
  /// Enough entries for a pruned row, where atoms are spread evenly.
  [[nodiscard]] int likelyRowLength(const Parameters& params) const;
};

/// Searches work in float, and reach further by so many Å to cover the rounding.
inline constexpr double kSearchMargin = 2e-3;

/// The distances between opposite faces, per step of a Position32.
PMECHECK_SHARED Vec3<float> stepWidths(const Box& box) {
  return box.widths(1 / kStepsPerEdge<Spdp>).as<float>();
}

/// The geometry of one list build.
class Search {
 public:
  PMECHECK_SHARED Search(const ListPlan& plan, const Parameters& params, const Box& box)
      : plan_(plan),
        widths_(stepWidths(box)),
        radius_(static_cast<float>(plan.radius(params) + kSearchMargin)) {}

  /// Calls use(first, end) for the runs of columns that come near these bounds, in order.
  template <class Use>
  PMECHECK_SHARED void forEachRun(const Bounds& bounds, const Use& use) const {
    const Range as = columnsNear(bounds.centre.x, bounds.half.x, widths_.x, plan_.columnsA);
    const Range bs = columnsNear(bounds.centre.y, bounds.half.y, widths_.y, plan_.columnsB);
    const int wrappedA = std::max(as.first + as.count - plan_.columnsA, 0);
    const int wrappedB = std::max(bs.first + bs.count - plan_.columnsB, 0);
    for (int run = wrappedB > 0 ? 0 : 1; run < 2 * as.count; run += wrappedB > 0 ? 1 : 2) {
      const int a = run / 2 < wrappedA ? run / 2 : as.first + run / 2 - wrappedA;
      const int row = a * plan_.columnsB;
      use(row + (run % 2 == 0 ? 0 : bs.first),
          row + (run % 2 == 0 ? wrappedB : bs.first + bs.count - wrappedB));
    }
  }

  /// How far along c from their centre these bounds can have a partner, in steps of a Position32.
  [[nodiscard]] std::int64_t reachAlongColumn(const Bounds& bounds) const {
    return bounds.half.z + static_cast<std::int64_t>(radius_ / widths_.z);
  }

  /// A row owns its cluster's pairs with itself, with later clusters at an even distance and with earlier
  /// ones at an odd one, which keeps the rows equally long. Rising turns give those clusters in order.
  PMECHECK_SHARED static int ownedAt(int cluster, int turn) {
    return cluster + 2 * turn + (turn < 0 ? 1 : 0);
  }

  /// The first turn that gives `first` or a later cluster.
  PMECHECK_SHARED static int firstTurn(int cluster, int first) {
    return (first - cluster + (first < cluster ? -1 : 1)) / 2;
  }

  [[nodiscard]] PMECHECK_SHARED bool mayTouch(const Bounds& a, const Bounds& b) const {
    const auto gap = [&](int axis) {
      const float reach = static_cast<float>(a.half[axis]) + static_cast<float>(b.half[axis]);
      const float apart = std::abs(wrappedDifference(a.centre[axis], b.centre[axis])) - reach;
      return std::max(apart, 0.0F) * widths_[axis];
    };
    const Vec3<float> gaps{gap(0), gap(1), gap(2)};
    return std::max(gaps.x, std::max(gaps.y, gaps.z)) < radius_ &&
           plan_.skewFactor * dot(gaps, gaps) < PMECHECK_INJECT(listRadius, radius_ * radius_);
  }

 private:
  [[nodiscard]] PMECHECK_SHARED Range columnsNear(std::uint32_t centre, std::uint32_t half, float width,
                                                  int columns) const {
    const std::int64_t reach = half + static_cast<std::int64_t>(radius_ / width);
    const auto low = static_cast<int>((centre - reach) * columns >> 32);
    const auto high = static_cast<int>((centre + reach) * columns >> 32);
    return {(low % columns + columns) % columns, std::min(high - low + 1, columns)};
  }

  ListPlan plan_;
  Vec3<float> widths_;
  float radius_;
};

/// To be called by one thread, once a stale list has been rebuilt.
PMECHECK_SHARED void markListFresh(Control& control, const ListPlan& plan, const Parameters& params) {
  control.listReach = Scaling::uniform(plan.radius(params)) / control.scalars.scaling;
  control.listScaling = control.scalars.scaling;
  control.lastListBuild = control.scalars.step;
  control.listIsStale = 0;
}

}  // namespace pmecheck::md
