#pragma once

#include <array>
#include <functional>
#include <span>
#include <vector>

#include "audit/pairs/simd.h"
#include "md/nonbonded/clusters.h"

namespace pmecheck::audit {

inline constexpr int kLanes = Simd<float>::kCount;

/// Finds each pair within a radius once. It keeps no list from step to step, and shares no code with the
/// search of any back end. The atoms are sorted into columns of the cell, and each column is cut into
/// clusters. An atom's slot is its cluster times kLanes plus its lane.
class PairSearch {
 public:
  /// An image of a cluster.
  struct Neighbour {
    int cluster = 0;
    Vec3<float> roundedOffset;
    Vec3d offset;  ///< from its centre to that of the cluster in hand
  };

  class Partners;

  PairSearch(const md::Parameters& params, const md::State& state, double radius);

  [[nodiscard]] int clusterCount() const { return static_cast<int>(clusters_.size()); }
  [[nodiscard]] int slotOf(int atom) const { return slots_[atom]; }
  /// -1 where a cluster is not full.
  [[nodiscard]] int atomIn(int slot) const { return atoms_[slot]; }
  /// From the centre of its cluster.
  [[nodiscard]] const Vec3d& positionIn(int slot) const { return positions_[slot]; }
  /// No atom lies further from the centre of its cluster.
  [[nodiscard]] double extent() const { return extent_; }

  /// The parts are slabs of the cell. Their number depends on the system alone.
  [[nodiscard]] int partCount() const { return partCount_; }
  /// Runs the parts on several threads, but never two at once that reach the same cluster.
  void forEachPart(const std::function<void(int)>& work) const;

 private:
  struct Cluster {
    Vec3d centre;
    Vec3<float> half;  ///< of the box around its atoms
    int size = 0;
    int column = 0;
    int firstLayer = 0;
    int lastLayer = 0;
  };

  void formClusters(std::span<const int> bins, std::span<const Vec3d> wrapped);
  [[nodiscard]] int firstClusterOf(int part) const;
  /// Half of those that may be in reach. The first is the cluster itself.
  void findNeighbours(int cluster, std::vector<Neighbour>& found) const;

  double radius_;
  Edges<double> edges_;
  Vec3<int> counts_;  ///< columns along x and y, and thin layers along z
  Vec3<int> reach_;   ///< how many of each the radius spans
  int partCount_ = 1;
  double extent_ = 0;

  std::vector<int> starts_;  ///< the first slot of each layer of each column, and that column's end
  std::vector<int> slots_;
  std::vector<int> atoms_;
  std::vector<Vec3d> positions_;
  std::vector<Cluster> clusters_;
};

/// The clusters that hold the partners of one atom after another.
class PairSearch::Partners {
 public:
  struct Tile {
    const Neighbour& neighbour;
    unsigned lanes = 0;  ///< a bit for each atom that pairs with the one in hand, if it is near enough
  };

  Partners(const PairSearch& search, const md::ExcludedPartners& excluded);

  /// Calls use(slot) with each atom of the part in hand.
  template <class Use>
  void forEachAtom(int part, const Use& use) {
    const int end = search_->firstClusterOf(part + 1);
    for (int cluster = search_->firstClusterOf(part); cluster < end; ++cluster) {
      takeCluster(cluster);
      for (int lane = 0; lane < search_->clusters_[cluster].size; ++lane) {
        const int slot = cluster * kLanes + lane;
        homeLanes_ = ~1U << lane;
        keepNear(search_->positionIn(slot).as<float>());
        markExcluded(slot, false);
        use(slot);
        markExcluded(slot, true);
      }
    }
  }

  [[nodiscard]] unsigned count() const { return count_; }

  [[nodiscard]] Tile tile(unsigned index) const {
    const Neighbour& neighbour = neighbours_[near_[index]];
    return {neighbour, pairedLanes_[neighbour.cluster] & (index == 0 ? homeLanes_ : ~0U)};
  }

 private:
  /// The boxes around several neighbours.
  struct Boxes {
    SimdVec3<float> offsets;
    SimdVec3<float> halves;
  };

  void takeCluster(int cluster);

  void keepNear(const Vec3<float>& position) {
    const SimdVec3<float> own = position.as<Simd<float>>();
    const Simd<float> square = squaredReach_;
    unsigned* const near = near_.data();
    unsigned count = 0;
    unsigned next = 0;
    for (const Boxes& boxes : boxes_) {
      const SimdVec3<float> d = boxes.offsets + own;
      const SimdVec3<float> gaps{max(abs(d.x) - boxes.halves.x, 0), max(abs(d.y) - boxes.halves.y, 0),
                                 max(abs(d.z) - boxes.halves.z, 0)};
      const Simd<unsigned> isNear = (dot(gaps, gaps) < square).keep(Simd<unsigned>(1));
      for (int lane = 0; lane < kLanes; ++lane) {
        near[count] = next++;
        count += isNear[lane];
      }
    }
    count_ = count;
  }

  void markExcluded(int slot, bool isPaired);

  const PairSearch* search_;
  const md::ExcludedPartners* excluded_;
  float squaredReach_ = 0;
  std::vector<unsigned> pairedLanes_;  ///< by cluster, with the atom in hand
  unsigned homeLanes_ = 0;             ///< those that follow its own

  std::vector<Neighbour> neighbours_;
  std::vector<Boxes> boxes_;
  unsigned count_ = 0;
  std::vector<unsigned> near_;  ///< of the neighbours; the first is its own cluster
};

}  // namespace pmecheck::audit
