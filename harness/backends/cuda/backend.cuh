#pragma once

#include <map>
#include <numeric>
#include <span>
#include <typeinfo>
#include <utility>

#include "backends/cuda/charge_grid.cuh"
#include "backends/cuda/direct_sum.cuh"
#include "md/runtime/step.h"

namespace pmecheck::cuda {

template <class Work>
inline constexpr int kTaskBlock = 128;
/// It does so little that starting its blocks takes longer.
template <>
inline constexpr int kTaskBlock<Convolve<false>> = 256;
/// Its blocks queue up to add the net force.
template <int Order, int Lanes>
inline constexpr int kTaskBlock<GatherForces<Order, Lanes>> = 256;

template <class Work>
inline constexpr int kLeastResidentBlocks = 1;
/// It shares the card with the spreading of charges; at any other point of the step it delays more.
template <>
inline constexpr int kLeastResidentBlocks<ListedForces> = 8;
template <>
inline constexpr int kLeastResidentBlocks<Advance> = 3;

template <class Target, class Work>
__global__ void __launch_bounds__(kTaskBlock<Work>, kLeastResidentBlocks<Work>)
    runTask(const PMECHECK_IN_PLACE View<Target> view, int count, const Work task) {
  typename Work::Sums partial;
  const int item = threadInGrid();
  if (!Work::kLooksAhead || item >= count) {
    Target::awaitInput();
  }
  if (item < count) {
    task(view, item, partial);
  }
  if constexpr (Work::kHashes) {
    addOverBlock<kTaskBlock<Work>, 1>({&view.control->hash}, {partial.hash});
    if (partial.largestForce != 0) {
      atomicMax(asWord(&view.control->largestForce), partial.largestForce);
    }
  }
  addPartialSums<kTaskBlock<Work>>(partial, view.totals);
}

/// The back end that md/runtime/step.h, md/runtime/storage.h and md/runtime/dynamics.h describe, on the
/// current device.
template <class P>
class Backend {
 public:
  using Target = cuda::Target<P>;

  Backend(const Model& model, Fill fill)
      : memory_(main_, fill),
        directSum_(model, main_, fill),
        chargeGrid_(model, memory_),
        fft_(model.params.grid, sizeof(typename P::Real), main_) {}

  template <class T>
  T* allocate(int count) {
    return memory_.allocate<T>(count);
  }

  template <class Sum>
  Sum allocateSums(int count, Control* control) {
    const std::size_t words = std::size_t{Sum::kWords} * count;
    return {sums_.emplace_back(memory_.allocate<double>(words), words).data(), count, control};
  }

  void clearSums() {
    for (const std::span<double> sums : sums_) {
      memory_.zero(sums.data(), sums.size());
    }
  }

  template <class T>
  void upload(T* to, const T* from, std::size_t count) const {
    memory_.copy(to, from, count);
  }

  template <class T>
  void download(T* to, const T* from, std::size_t count) const {
    memory_.copy(to, from, count);
  }

  template <class Work>
  void each(const View<Target>& view, int count, const Work& task) const {
    if (count > 0) {
      noteKernel(typeid(Work).name());
    }
    launch(runTask<Target, Work>, current_, count, kTaskBlock<Work>,
           current_ == main_ ? Start::overlapped : Start::plain, view, count, task);
  }

  /// The first branch is the longest chain, and the second yields to it. The third follows what was put
  /// aside.
  template <class First, class Second, class Third>
  void together(const First& first, const Second& second, const Third& third) {
    const bool wasAside = isAside_;
    streams_->follow(side_, main_);
    streams_->follow(aside_, main_);
    first();
    isAside_ = wasAside;
    on(side_, second);
    on(aside_, third);
    streams_->follow(main_, side_);
    streams_->follow(main_, aside_);
  }

  template <class Work>
  void aside(const Work& work) {
    streams_->follow(aside_, main_);
    on(aside_, work);
    isAside_ = true;
  }

  void rejoin() {
    if (std::exchange(isAside_, false)) {
      streams_->follow(current_, aside_);
    }
  }

  /// A step is recorded as a graph the first time that its kind runs. Long stretches replay several
  /// steps per launch.
  template <class Step>
  void repeat(StepKind kind, int count, const Step& step) {
    const int atOnce = count >= kLongStretch ? kStepsPerGraph : 1;
    for (int left = count; left > 0;) {
      const int steps = left >= atOnce ? atOnce : 1;
      ReadyGraph& graph = graphs_[{kind, steps}];
      if (!graph) {
        graph = record(steps, step);
      }
      check(cudaGraphLaunch(graph.get(), main_), "launching a step");
      left -= steps;
    }
  }

  static constexpr int lanesFor(int order) { return order <= 4 ? 4 : 8; }

  /// The list may overlap what was put aside.
  void pairForces(const View<Target>& view, StepKind kind) {
    directSum_.queueList(current_, view);
    rejoin();
    directSum_.queueSum(current_, view, kind);
  }
  template <int Order>
  void spreadCharges(const View<Target>& view) const {
    chargeGrid_.template queue<Order>(current_, view);
  }
  void forwardFft(const View<Target>& view) const { fft_.forward(view.grid, view.spectrum); }
  void inverseFft(const View<Target>& view) const { fft_.inverse(view.spectrum, view.grid); }

  [[nodiscard]] int slots() const { return directSum_.slots(); }
  void setLennardJones(const Model& model) { directSum_.setLennardJones(model); }

  void enlargeList() {
    graphs_.clear();
    directSum_.enlargeList();
  }

 private:
  static constexpr int kStepsPerGraph = 16;
  static constexpr int kLongStretch = 128;

  template <class Work>
  void on(cudaStream_t stream, const Work& work) {
    current_ = stream;
    work();
    current_ = main_;
  }

  template <class Step>
  ReadyGraph record(int steps, const Step& step) {
    auto alone = excludeOtherJobs();
    check(cudaStreamBeginCapture(main_, cudaStreamCaptureModeThreadLocal), "recording a step");
    for (int i = 0; i < steps; ++i) {
      step();
    }
    rejoin();
    cudaGraph_t recorded = nullptr;
    check(cudaStreamEndCapture(main_, &recorded), "recording a step");
    alone.unlock();
    const Graph graph(recorded);
    cudaGraphExec_t ready = nullptr;
    check(cudaGraphInstantiateWithFlags(&ready, graph.get(), cudaGraphInstantiateFlagUseNodePriority),
          "preparing a step's graph");
    return ReadyGraph(ready);
  }

  const Streams* streams_ = &Streams::ofThisThread();
  cudaStream_t main_ = streams_->main.get();
  cudaStream_t side_ = streams_->side.get();
  cudaStream_t aside_ = streams_->aside.get();
  cudaStream_t current_ = main_;
  bool isAside_ = false;
  Memory memory_;
  DirectSum<P> directSum_;
  ChargeGrid<P> chargeGrid_;
  Fft fft_;
  std::vector<std::span<double>> sums_;
  std::map<std::pair<StepKind, int>, ReadyGraph> graphs_;
};

}  // namespace pmecheck::cuda
