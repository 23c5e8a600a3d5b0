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
        lennardJones_(memory_.allocate<LennardJones<Real>>(model.lennardJones.size())) {
    const Rules& rules = model.rules;
    const ExclusionArrays exclusions(model);
    const ListPlan plan = list_.plan = ListPlan::of(rules, kSkin);
    list_.exclusions = {memory_.copyOf(exclusions.near), memory_.copyOf(exclusions.farStarts),
                        memory_.copyOf(exclusions.far)};
    list_.types = memory_.copyOf(model.types);
    list_.columnSizes = memory_.copyOf(std::vector<int>(plan.columns()));
    list_.blocksDone = memory_.copyOf(std::vector<int>(1));
    list_.placeInColumn = memory_.allocate<int>(rules.atomCount);
    list_.firstCluster = memory_.allocate<int>(plan.columns() + 1);
    list_.keys = memory_.allocate<std::uint64_t>(plan.slots());
    list_.occupants = memory_.allocate<Occupant>(plan.slots());
    list_.bounds = memory_.allocate<Bounds>(plan.mostClusters);
    list_.rowLengths = memory_.allocate<int>(plan.mostClusters);

    // Half the atoms within reach of a cluster at the mean density, and half as many again.
    const double reach = plan.radius(rules, 1) + 3;
    const double neighbours =
        4 * std::numbers::pi / 3 * reach * reach * reach * rules.atomCount / rules.cell.volume;
    allocateRows(static_cast<int>(0.75 * std::min<double>(neighbours, rules.atomCount)));

    // A small system has too few rows to fill a card. The split depends on the system alone.
    parameters_ = {.lennardJones = lennardJones_,
                   .typeCount = model.typeCount,
                   .warpsPerRow = std::clamp(kWarpsWanted / plan.mostClusters, 1, 8),
                   .cutoff2 = static_cast<Real>(rules.cutoff * rules.cutoff)};
    setLennardJones(model);
  }

  [[nodiscard]] int slots() const { return list_.plan.slots(); }

  void setLennardJones(const Model& model) {
    std::vector<LennardJones<Real>> table;
    table.reserve(model.lennardJones.size());
    for (const LennardJones<double>& pair : model.lennardJones) {
      table.push_back({static_cast<Real>(pair.a), static_cast<Real>(pair.b)});
    }
    memory_.copy(lennardJones_, table.data(), table.size());
  }

  void enlargeList() { allocateRows(2 * list_.rowCapacity); }

  void queue(cudaStream_t stream, const View<Target<P>>& view, StepKind kind) const {
    rebuildIfStale(stream, view, list_);
    screenings_.visit([&]<class Law>(const Law& screening) {
      launch(kind.hasEnergies ? sumPairs<P, true, Law> : sumPairs<P, false, Law>, stream,
             list_.plan.mostClusters * parameters_.warpsPerRow * kWarp, kPairBlock, view, list_, screening,
             parameters_);
    });
  }

 private:
  static constexpr double kSkin = 1.8;
  static constexpr int kWarpsWanted = 2048;

  void allocateRows(int capacity) {
    list_.rowCapacity = (capacity / kWarp + 1) * kWarp;
    list_.rows =
        memory_.allocate<Entry>(static_cast<std::size_t>(list_.plan.mostClusters) * list_.rowCapacity);
  }

  Memory memory_;
  Screenings<Real> screenings_;
  ListView list_;
  LennardJones<Real>* lennardJones_;
  PairParameters<Real> parameters_;
};

}  // namespace pmecheck::cuda
