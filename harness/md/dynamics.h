#pragma once

#include <utility>

#include "md/halt.h"
#include "md/storage.h"

namespace pmecheck {

/// An Engine on a back end, which besides what step.h and storage.h name provides:
///   repeat(kind, count, step)    queues step() so many times; it may replay an earlier recording
///   setLennardJones(model)
///   enlargeList()
template <class Backend>
class Dynamics final : public Engine {
 public:
  template <class... Options>
  explicit Dynamics(const Model& model, Options... options)
      : backend_(model, options...), storage_(backend_, model) {}

  void load(const State& state) override {
    storage_.load(state);
    next_ = static_cast<int>(state.scalars.step);
    frames_.clear();
  }

  void setParameters(const Model& model) override {
    storage_.setParameters(model);
    backend_.setLennardJones(model);
  }

  State state() override { return storage_.state(); }

  void advanceTo(int lastStep) override {
    while (next_ <= lastStep) {
      queueSteps(std::min(lastStep + 1 - next_, kFrameCapacity));
      throwIfHalted(collect());
    }
  }

  Capture captureStep() override {
    return storage_.capture([&] { advanceTo(next_); });
  }

  Capture probe(MeshGrids* grids) override {
    return storage_.capture([&] {
      const int step = next_;
      for (Halt halt = kRunning; next_ == step && halt == kRunning; halt = collect().halt) {
        runStep(backend_, storage_.view(), {.isStart = true, .hasEnergies = true}, [&](MeshStage stage) {
          if (grids != nullptr) {
            (*grids)[stage] = storage_.meshAfter(stage);
          }
        });
      }
    });
  }

  std::vector<Frame> takeFrames() override { return std::exchange(frames_, {}); }

 private:
  void queueSteps(int count) {
    const auto& view = storage_.view();
    for (int step = next_, end = next_ + count; step < end;) {
      const StepKind kind = StepKind::of(view.rules, step);
      const int first = step;
      while (step < end && StepKind::of(view.rules, step) == kind) {
        ++step;
      }
      backend_.repeat(kind, step - first, [&] { runStep(backend_, view, kind, [](MeshStage) {}); });
    }
  }

  /// Waits for the device. A step that found its list too small left the state alone, and runs again.
  Control collect() {
    Control control = storage_.control();
    const std::vector<Frame> recorded = storage_.download(storage_.view().frames, control.frameCount);
    frames_.insert(frames_.end(), recorded.begin(), recorded.end());
    next_ = static_cast<int>(control.scalars.step);
    if (control.halt == kListIsFull) {
      backend_.enlargeList();
      backend_.clearSums();
      control.halt = kRunning;
      control.listIsStale = 1;
      control.pairs = {};
    }
    control.frameCount = 0;
    storage_.setControl(control);
    return control;
  }

  Backend backend_;
  Storage<Backend> storage_;
  int next_ = 0;
  std::vector<Frame> frames_;
};

}  // namespace pmecheck
