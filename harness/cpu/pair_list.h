#pragma once

#include <span>
#include <vector>

#include "cpu/vector_units.h"
#include "md/clusters.h"

namespace pmecheck::cpu {

/// The list of md/clusters.h, with its columns as the cells of the search.
class PairList {
 public:
  PairList(const Model& model, VectorUnit unit);

  void build(std::span<const Spot> spots, double scale);

  [[nodiscard]] const ListPlan& plan() const { return plan_; }
  [[nodiscard]] int clusterCount() const { return firstCluster_.back(); }
  /// By slot.
  [[nodiscard]] const std::vector<Occupant>& occupants() const { return occupants_; }
  [[nodiscard]] const std::vector<Entry>& row(int cluster) const { return rows_[cluster]; }

 private:
  struct Batch;

  /// Empties the batch into the cluster's row.
  void appendPartners(const Search& search, int cluster, Batch& batch);
  void sortIntoClusters(std::span<const Spot> spots);
  void fillRow(const Search& search, int cluster);

  Rules rules_;
  VectorUnit unit_;
  ListPlan plan_;
  std::vector<int> types_;
  ExclusionArrays exclusions_;

  std::vector<int> firstCluster_;
  std::vector<Occupant> occupants_;
  std::vector<Spot> spots_;
  std::vector<Bounds> bounds_;
  std::vector<std::vector<Entry>> rows_;
};

}  // namespace pmecheck::cpu
