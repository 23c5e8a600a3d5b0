#pragma once

#include <numbers>

#include "cuda/handles.h"
#include "cuda/pair_kernel.cuh"

namespace pmecheck::cuda {

/// Owns the pair list, and queues its kernels and the direct sum.
template <class P>
class DirectSum {
 public:
  using Real = typename P::Real;

  DirectSum(const Model& model, cudaStream_t stream, Fill fill)
      : memory_(stream, fill),
        screenings_(model.rules.alpha, model.rules.cutoff),
        lennardJones_(memory_.allocate<LennardJonesForce<Real>>(model.lennardJones.size())),
        hasLennardJones_(memory_.allocate<int>(model.typeCount)) {
    const Rules& rules = model.rules;
    const ExcludedPartners excluded(model);
    const ListPlan plan = list_.plan = ListPlan::of(rules, kWidestSkin);
    list_.excludedStarts = memory_.copyOf(excluded.starts);
    list_.excluded = memory_.copyOf(excluded.partners);
    list_.types = memory_.copyOf(model.types);
    list_.isFull = memory_.copyOf(std::vector<int>(1));
    list_.columnSizes = memory_.copyOf(std::vector<Counter>(plan.columns()));
    list_.firstCluster = memory_.copyOf(std::vector<int>(plan.columns() + 1));
    list_.occupants = memory_.allocate<Occupant>(plan.slots());
    list_.bounds = memory_.allocate<Bounds>(plan.mostClusters);
    list_.rowLengths = memory_.allocate<int>(plan.mostClusters);

    // Half the clusters within reach at the mean density, and half as many again.
    const double reach = plan.radius(rules) + 5.5;
    const double neighbours =
        4 * std::numbers::pi / 3 * reach * reach * reach * plan.mostClusters / rules.cell.volume;
    allocateList(2 * rules.atomCount / plan.columns() + kWarp,
                 static_cast<int>(0.75 * std::min<double>(neighbours, plan.mostClusters)) + kClusterSize);

    // A small system has too few rows to fill a card. The split depends on the system alone.
    parameters_ = {
        .lennardJones = lennardJones_,
        .hasLennardJones = hasLennardJones_,
        .typeCount = model.typeCount,
        .hasRightAngles = rules.cell.edges.bx == 0 && rules.cell.edges.cx == 0 && rules.cell.edges.cy == 0,
        .warpsPerRow = std::clamp(kWarpsWanted / plan.mostClusters, 1, 8),
        .cutoff2 = static_cast<Real>(rules.cutoff * rules.cutoff)};
    setLennardJones(model);
  }

  [[nodiscard]] int slots() const { return list_.plan.slots(); }

  void setLennardJones(const Model& model) {
    std::vector<LennardJonesForce<Real>> table;
    table.reserve(model.lennardJones.size());
    std::vector<int> hasTerms(model.typeCount);
    for (const LennardJones<double>& pair : model.lennardJones) {
      hasTerms[table.size() % model.typeCount] |= pair.a != 0 || pair.b != 0 ? 1 : 0;
      table.push_back(LennardJonesForce<Real>::of(pair));
    }
    memory_.copy(lennardJones_, table.data(), table.size());
    memory_.copy(hasLennardJones_, hasTerms.data(), hasTerms.size());
  }

  void enlargeList() { allocateList(2 * list_.columnCapacity, 2 * list_.rowCapacity); }

  void queueList(cudaStream_t stream, const View<Target<P>>& view) const {
    rebuildIfStale(stream, view, list_);
  }

  void queueSum(cudaStream_t stream, const View<Target<P>>& view, StepKind kind) const {
    screenings_.visit([&]<class Law>(const Law& screening) {
      launch(kind.hasEnergies ? sumPairs<P, true, Law> : sumPairs<P, false, Law>, stream,
             list_.plan.mostClusters * parameters_.warpsPerRow * kWarp, kPairBlock, Start::plain, view, list_,
             screening, parameters_);
    });
  }

 private:
  static constexpr int kWarpsWanted = 2048;

  void allocateList(int columnCapacity, int rowCapacity) {
    list_.columnCapacity = columnCapacity;
    list_.rowCapacity = std::min(rowCapacity, list_.plan.mostClusters);
    list_.keys =
        memory_.allocate<std::uint64_t>(static_cast<std::size_t>(list_.plan.columns()) * columnCapacity);
    list_.rows =
        memory_.allocate<Tile>(static_cast<std::size_t>(list_.plan.mostClusters) * list_.rowCapacity);
  }

  Memory memory_;
  Screenings<Real> screenings_;
  ListView list_;
  LennardJonesForce<Real>* lennardJones_;
  int* hasLennardJones_;
  PairParameters<Real> parameters_;
};

}  // namespace pmecheck::cuda
