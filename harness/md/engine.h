#pragma once

#include <cstdint>
#include <vector>

#include "md/model.h"

namespace pmecheck {

/// What new buffers hold. Poison is all bits set: NaN as a number and -1 as an index.
enum class Fill : std::uint8_t { anything, poison };

/// One system on one device in one precision. Throws BlowUp or RunError.
class Engine {
 public:
  Engine() = default;
  Engine(const Engine&) = delete;
  Engine(Engine&&) = delete;
  Engine& operator=(const Engine&) = delete;
  Engine& operator=(Engine&&) = delete;
  virtual ~Engine() = default;

  /// Starts again from this state: with the same bits, if it came from state().
  virtual void load(const State& state) = 0;
  /// Takes the parameters of a model that differs from the first in nothing else; load() must follow.
  virtual void setParameters(const Model& model) = 0;
  [[nodiscard]] virtual State state() = 0;

  /// Runs up to and including this step.
  virtual void advanceTo(int lastStep) = 0;
  /// Runs the next phase of a step as advanceTo() would, and keeps all that it read and wrote.
  virtual Capture captureStep() = 0;
  /// Evaluates forces and energies where the atoms stand, finite or not; load() must follow before a run.
  virtual Capture probe(MeshGrids* grids) = 0;
  /// The frames recorded since load() or the last call.
  virtual std::vector<Frame> takeFrames() = 0;
};

}  // namespace pmecheck
