#pragma once

#include "backends/cuda/handles.h"
#include "backends/cuda/pair_kernel.cuh"

namespace pmecheck::cuda {

/// Owns the pair list, and queues its kernels and the direct sum.
template <class P>
class DirectSum {
 public:
  using Real = typename P::Real;

  DirectSum(const Model& model, cudaStream_t stream, Fill fill)
      : memory_(stream, fill),
        evaluator_(model.params),
        lennardJones_(memory_.allocate<LennardJonesForce<Real>>(model.lennardJones.size())),
        quartics_(memory_.allocate<Real>(model.lennardJones.size())) {
    const Parameters& params = model.params;
    const ExcludedPartners excluded(model);
    const ListPlan plan = list_.plan = ListPlan::of(params, kWidestSkin);
    list_.excludedStarts = memory_.copyOf(excluded.starts);
    list_.excluded = memory_.copyOf(excluded.partners);
    list_.types = memory_.copyOf(model.types);
    list_.isFull = memory_.copyOf(std::vector<int>(1));
    list_.typeHasLennardJones = memory_.allocate<int>(model.typeCount);
    list_.columnSizes = memory_.copyOf(std::vector<Counter>(plan.columns()));
    list_.firstCluster = memory_.copyOf(std::vector<int>(plan.columns() + 1));
    list_.occupants = memory_.allocate<Occupant>(plan.slots());
    list_.bounds = memory_.allocate<Bounds>(plan.mostClusters);
    list_.rowLengths = memory_.allocate<int>(plan.mostClusters);

    allocateList(2 * params.atomCount / plan.columns() + kWarp, plan.likelyRowLength(params) + kPrunedAtOnce);

    // A small system has too few rows to fill a card. The split depends on the system alone.
    parameters_ = {.lennardJones = lennardJones_,
                   .quartics = quartics_,
                   .typeCount = model.typeCount,
                   .hasRightAngles = params.cell.edges.hasRightAngles(),
                   .warpsPerRow = std::clamp(kWarpsWanted / plan.mostClusters, 1, 8)};
    setLennardJones(model);
  }

  [[nodiscard]] int slots() const { return list_.plan.slots(); }

  void setLennardJones(const Model& model) {
    const LennardJonesTable<Real> table(model.lennardJones, model.quartics, model.typeCount);
    memory_.copy(quartics_, table.quartics.data(), table.quartics.size());
    memory_.copy(lennardJones_, table.forces.data(), table.forces.size());
    memory_.copy(list_.typeHasLennardJones, table.hasTerms.data(), table.hasTerms.size());
  }

  void enlargeList() { allocateList(2 * list_.columnCapacity, 2 * list_.rowCapacity); }

  void queueList(cudaStream_t stream, const View<Target<P>>& view) const {
    rebuildIfStale(stream, view, list_);
  }

  void queueSum(cudaStream_t stream, const View<Target<P>>& view, StepKind kind) const {
    evaluator_.visit([&]<class Evaluator>(const Evaluator& evaluator) {
      const auto kernel = kind.hasEnergies ? sumPairs<P, true, Evaluator> : sumPairs<P, false, Evaluator>;
      noteKernel("sumPairs");
      leaveRoomBeside(kernel);
      launch(kernel, stream, list_.plan.mostClusters * parameters_.warpsPerRow * kWarp, kPairBlock,
             Start::plain, view, list_, evaluator, parameters_);
    });
  }

 private:
  static constexpr int kWarpsWanted = 2048;

  void allocateList(int columnCapacity, int rowCapacity) {
    list_.columnCapacity = columnCapacity;
    list_.rowCapacity = std::min(rowCapacity, list_.plan.slots() + kPrunedAtOnce) / kWarp * kWarp + kWarp;
    list_.keys =
        memory_.allocate<std::uint64_t>(static_cast<std::size_t>(list_.plan.columns()) * columnCapacity);
    list_.rows =
        memory_.allocate<Entry>(static_cast<std::size_t>(list_.plan.mostClusters) * list_.rowCapacity);
  }

  Memory memory_;
  ChosenEvaluator<Real> evaluator_;
  ListView list_;
  LennardJonesForce<Real>* lennardJones_;
  Real* quartics_;
  PairParameters<Real> parameters_;
};

}  // namespace pmecheck::cuda
