#pragma once

#include <algorithm>
#include <cstdint>

#include "md/view.h"

// The pair list. Atoms are sorted into columns along c, and each column is cut into clusters of
// eight slots. A cluster's row lists every slot within the list radius of one of its atoms, with a
// bit per atom; each pair is in one row only. The list is valid until an atom has moved half the skin.

namespace pmecheck {

inline constexpr int kClusterSize = 8;

/// The atom in a slot, or -1 for the padding that ends a column.
struct alignas(8) Occupant {
  int atom = -1;
  int type = 0;
};

/// A row's entry: a slot, and which of the cluster's atoms pair with it.
struct Entry {
  std::uint32_t bits = 0;

  PMECHECK_SHARED static Entry of(int slot, std::uint32_t mask) {
    return {static_cast<std::uint32_t>(slot) << 8U | mask};
  }
  [[nodiscard]] PMECHECK_SHARED int slot() const { return static_cast<int>(bits >> 8U); }
  [[nodiscard]] PMECHECK_SHARED bool pairsWith(int member) const { return (bits & 1U << member) != 0; }
};

/// A cluster's extent, in fractions of the cell.
struct Bounds {
  Spot centre;
  Spot half;

  /// spotOf(member) gives each of the cluster's eight spots, none across a face from another.
  template <class SpotOf>
  PMECHECK_SHARED static Bounds around(const SpotOf& spotOf) {
    Spot low = spotOf(0);
    Spot high = low;
    PMECHECK_UNROLL
    for (int member = 1; member < kClusterSize; ++member) {
      const Spot spot = spotOf(member);
      low = {std::min(low.x, spot.x), std::min(low.y, spot.y), std::min(low.z, spot.z)};
      high = {std::max(high.x, spot.x), std::max(high.y, spot.y), std::max(high.z, spot.z)};
    }
    const Spot span = high - low;
    const Spot half{span.x / 2, span.y / 2, span.z / 2};
    return {low + half, half};
  }
};

/// An atom's excluded partners: a bit for each of its 64 neighbours in the topology, and a list for
/// the rest. The bit of the atom itself says that the list is not empty.
struct ExclusionTable {
  static constexpr int kSelf = 32;

  const std::uint64_t* near = nullptr;
  const int* farStarts = nullptr;
  const int* far = nullptr;

  /// False only if the pair is certainly not excluded. `bits` is near[atom].
  PMECHECK_SHARED static bool mayExclude(std::uint64_t bits, int atom, int other) {
    const auto place = static_cast<std::uint32_t>(other - atom + kSelf);
    return (bits >> (place < 64 ? place : kSelf) & 1U) != 0;
  }

  [[nodiscard]] PMECHECK_SHARED bool excludes(std::uint64_t bits, int atom, int other) const {
    if (!mayExclude(bits, atom, other)) {
      return false;
    }
    bool found = static_cast<std::uint32_t>(other - atom + kSelf) < 64;
    for (int k = found ? 0 : farStarts[atom], end = found ? 0 : farStarts[atom + 1]; k < end; ++k) {
      found = found || far[k] == other;
    }
    return found;
  }
};

struct ExclusionArrays {
  std::vector<std::uint64_t> near;
  std::vector<int> farStarts;
  std::vector<int> far;

  explicit ExclusionArrays(const Model& model);
  [[nodiscard]] ExclusionTable table() const { return {near.data(), farStarts.data(), far.data()}; }
};

/// The columns, and the skin that the list would like.
struct ListPlan {
  int columnsA = 1;
  int columnsB = 1;
  int mostClusters = 0;
  double skin = 0;
  /// r^2 is at least this times the sum of its squared projections on the faces' normals.
  float skewFactor = 1;

  static ListPlan of(const Rules& rules, double skin);

  [[nodiscard]] PMECHECK_SHARED int columns() const { return columnsA * columnsB; }
  [[nodiscard]] PMECHECK_SHARED int slots() const { return mostClusters * kClusterSize; }

  [[nodiscard]] PMECHECK_SHARED int columnOf(const Spot& spot) const {
    return static_cast<int>((std::int64_t{spot.x} * columnsA >> 32) * columnsB +
                            (std::int64_t{spot.y} * columnsB >> 32));
  }
  /// Orders a column; no two atoms share a key, so the order is always the same.
  PMECHECK_SHARED static std::uint64_t sortKey(const Spot& spot, int atom) {
    return std::uint64_t{spot.z} << 32U | static_cast<std::uint32_t>(atom);
  }
  PMECHECK_SHARED static int atomOf(std::uint64_t key) { return static_cast<int>(key & 0xFFFF'FFFFU); }

  /// Beyond half the cell a pair would have two images.
  [[nodiscard]] PMECHECK_SHARED double radius(const Rules& rules, double scale) const {
    return std::fmin(rules.cutoff + skin, rules.cell.narrowest * scale / 2);
  }
};

/// The geometry of one list build. It works in float, with a margin that covers the rounding.
class Search {
 public:
  PMECHECK_SHARED Search(const ListPlan& plan, const Rules& rules, double scale)
      : plan_(plan),
        steps_(stepEdges<Spdp>(rules.cell, scale)),
        widths_((rules.cell.widths * (scale / kStepsPerEdge<Spdp>)).as<float>()),
        radius_(static_cast<float>(plan.radius(rules, scale) + kMargin)) {}

  /// Calls use(first, end) for the runs of clusters whose columns come near these bounds.
  template <class Use>
  PMECHECK_SHARED void forEachRun(const Bounds& bounds, const int* firstCluster, const Use& use) const {
    const Range as = columnsNear(bounds.centre.x, bounds.half.x, widths_.x, plan_.columnsA);
    const Range bs = columnsNear(bounds.centre.y, bounds.half.y, widths_.y, plan_.columnsB);
    const int wrapped = bs.first + bs.count - plan_.columnsB;
    for (int run = 0; run < 2 * as.count; run += wrapped > 0 ? 1 : 2) {
      const int* const row = firstCluster + (as.first + run / 2) % plan_.columnsA * plan_.columnsB;
      const int end = wrapped > 0 ? plan_.columnsB : bs.first + bs.count;
      use(row[run % 2 == 0 ? bs.first : 0], row[run % 2 == 0 ? end : wrapped]);
    }
  }

  /// Whether the pairs between two clusters belong to the first one's row. Alternating keeps the
  /// rows equally long.
  PMECHECK_SHARED static bool owns(int cluster, int other) {
    return cluster == other || ((cluster + other) % 2 == 0) == (cluster < other);
  }

  [[nodiscard]] PMECHECK_SHARED bool mayTouch(const Bounds& a, const Bounds& b) const {
    const auto gap = [&](int axis) {
      const float reach = static_cast<float>(a.half[axis]) + static_cast<float>(b.half[axis]);
      const float apart = std::abs(wrappedDifference(a.centre[axis], b.centre[axis])) - reach;
      return std::max(apart, 0.0F) * widths_[axis];
    };
    const Vec3<float> gaps{gap(0), gap(1), gap(2)};
    return std::max(gaps.x, std::max(gaps.y, gaps.z)) < radius_ &&
           plan_.skewFactor * dot(gaps, gaps) < radius_ * radius_;
  }

  [[nodiscard]] PMECHECK_SHARED bool inRange(const Spot& a, const Spot& b) const {
    const Vec3<float> d = separation(steps_, a, b);
    return dot(d, d) < radius_ * radius_;
  }

  /// Within its own cluster a slot pairs only with the members before it.
  PMECHECK_SHARED static std::uint32_t membersFor(int cluster, int slot) {
    return slot / kClusterSize == cluster ? (1U << slot % kClusterSize) - 1 : 0xFFU;
  }

 private:
  static constexpr double kMargin = 2e-3;

  [[nodiscard]] PMECHECK_SHARED Range columnsNear(std::uint32_t centre, std::uint32_t half, float width,
                                                  int columns) const {
    const std::int64_t reach = half + static_cast<std::int64_t>(radius_ / width);
    const auto low = static_cast<int>((centre - reach) * columns >> 32);
    const auto high = static_cast<int>((centre + reach) * columns >> 32);
    return {(low % columns + columns) % columns, std::min(high - low + 1, columns)};
  }

  ListPlan plan_;
  Edges<float> steps_;
  Vec3<float> widths_;
  float radius_;
};

/// To be called by one thread, once a stale list has been rebuilt.
PMECHECK_SHARED void markListFresh(Control& control, const ListPlan& plan, const Rules& rules) {
  control.listReach = plan.radius(rules, control.scalars.scale) / control.scalars.scale;
  control.listScale = control.scalars.scale;
  control.lastListBuild = control.scalars.step;
  control.listIsStale = 0;
}

}  // namespace pmecheck
