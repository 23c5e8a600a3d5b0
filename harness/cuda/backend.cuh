#pragma once

#include <map>
#include <numeric>
#include <span>
#include <utility>

#include "cuda/direct_sum.cuh"

namespace pmecheck::cuda {

inline constexpr int kTaskBlock = 128;

template <class Target, class Work>
__global__ void __launch_bounds__(kTaskBlock)
    runTask(const PMECHECK_IN_PLACE View<Target> view, int count, const Work task) {
  typename Work::Sums tally;
  if (const int item = threadInGrid(); item < count) {
    task(view, item, tally);
  }
  if constexpr (Work::kHashes) {
    __shared__ std::array<std::uint64_t, kTaskBlock / kWarp> hashes;
    if (const std::uint64_t hash = sumOverWarp(tally.hash); laneInWarp() == 0) {
      hashes[threadInBlock() / kWarp] = hash;
    }
    __syncthreads();
    if (threadInBlock() == 0) {
      addAtomically(&view.control->hash, std::accumulate(hashes.begin(), hashes.end(), std::uint64_t{0}));
    }
    if (tally.peak != 0) {
      atomicMax(asWord(&view.control->peak), tally.peak);
    }
  }
  addTally<kTaskBlock>(tally, view.totals);
}

/// The back end that md/step.h, md/storage.h and md/dynamics.h describe, on the current device.
template <class P>
class Backend {
 public:
  using Target = cuda::Target<P>;

  Backend(const Model& model, Fill fill)
      : memory_(main_.get(), fill),
        directSum_(model, main_.get(), fill),
        fft_(model.rules.grid, sizeof(typename P::Real), main_.get()) {}

  template <class T>
  T* allocate(int count) {
    return memory_.allocate<T>(count);
  }

  template <class Sum>
  Sum allocateSums(int count, Control* control) {
    const std::size_t words = std::size_t{Sum::kWords} * count;
    return {{sums_.emplace_back(memory_.allocate<double>(words), words).data(), count, control}};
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
    launch(runTask<Target, Work>, current_, count, kTaskBlock, view, count, task);
  }

  /// The first strand is the longest chain. It stays on the urgent stream, where the FFT runs.
  template <class First, class Second, class Third>
  void together(const First& first, const Second& second, const Third& third) {
    check(cudaEventRecord(forked_.get(), main_.get()), "forking streams");
    first();
    branch(0, second);
    branch(1, third);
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
      check(cudaGraphLaunch(graph.get(), main_.get()), "launching a step");
      left -= steps;
    }
  }

  static constexpr int lanesFor(int order) { return order <= 4 ? 4 : 8; }

  void pairForces(const View<Target>& view, StepKind kind) const { directSum_.queue(current_, view, kind); }
  void forwardFft(const View<Target>& view) const { fft_.forward(view.grid, view.spectrum); }
  void inverseFft(const View<Target>& view) const { fft_.inverse(view.spectrum, view.grid); }

  [[nodiscard]] int slots() const { return directSum_.slots(); }
  void setLennardJones(const Model& model) { directSum_.setLennardJones(model); }

  void enlargeList() {
    graphs_.clear();
    directSum_.enlargeList();
  }

 private:
  static constexpr int kStepsPerGraph = 8;
  static constexpr int kLongStretch = 128;

  template <class Strand>
  void branch(int index, const Strand& strand) {
    current_ = sides_[index].get();
    check(cudaStreamWaitEvent(current_, forked_.get()), "forking streams");
    strand();
    check(cudaEventRecord(joined_.get(), current_), "joining streams");
    current_ = main_.get();
    check(cudaStreamWaitEvent(current_, joined_.get()), "joining streams");
  }

  template <class Step>
  ReadyGraph record(int steps, const Step& step) {
    check(cudaStreamBeginCapture(main_.get(), cudaStreamCaptureModeThreadLocal), "recording a step");
    for (int i = 0; i < steps; ++i) {
      step();
    }
    cudaGraph_t recorded = nullptr;
    check(cudaStreamEndCapture(main_.get(), &recorded), "recording a step");
    const Graph graph(recorded);
    cudaGraphExec_t ready = nullptr;
    check(cudaGraphInstantiateWithFlags(&ready, graph.get(), cudaGraphInstantiateFlagUseNodePriority),
          "preparing a step's graph");
    return ReadyGraph(ready);
  }

  Stream main_ = makeStream(Urgency::high);
  std::array<Stream, 2> sides_{makeStream(Urgency::low), makeStream(Urgency::low)};
  cudaStream_t current_ = main_.get();
  Event forked_ = makeEvent();
  Event joined_ = makeEvent();
  Memory memory_;
  DirectSum<P> directSum_;
  Fft fft_;
  std::vector<std::span<double>> sums_;
  std::map<std::pair<StepKind, int>, ReadyGraph> graphs_;
};

}  // namespace pmecheck::cuda
