#pragma once

#include <span>
#include <vector>

#include "md/nonbonded/clusters.h"

namespace pmecheck::cpu {

using namespace md;

/// The list of md/nonbonded/clusters.h, with its columns as the cells of the search.
class PairList {
 public:
  explicit PairList(const Model& model);

  void build(std::span<const Position32> positions, const Box& box);

  [[nodiscard]] const ListPlan& plan() const { return plan_; }
  [[nodiscard]] int clusterCount() const { return firstCluster_.back(); }
  /// By slot.
  [[nodiscard]] const std::vector<Occupant>& occupants() const { return occupants_; }
  /// By atom.
  [[nodiscard]] const std::vector<int>& slotOf() const { return slotOf_; }
  [[nodiscard]] int sizeOf(int cluster) const { return bounds_[cluster].size; }
  [[nodiscard]] const std::vector<Tile>& row(int cluster) const { return rows_[cluster]; }

 private:
  void sortIntoClusters(std::span<const Position32> positions);
  void fillRow(const Search& search, int cluster);

  Parameters params_;
  ListPlan plan_;
  std::vector<int> types_;
  ExcludedPartners excluded_;

  std::vector<int> firstCluster_;
  std::vector<Occupant> occupants_;
  std::vector<int> slotOf_;
  std::vector<Bounds> bounds_;
  std::vector<std::vector<Tile>> rows_;
};

}  // namespace pmecheck::cpu
