#pragma once

#include <functional>
#include <memory>

#include "audit/mesh_budgets.h"
#include "system/precision.h"

namespace pmecheck::audit {

/// Recomputes single steps on the host, in double. One thread at a time may use it.
class Auditor {
 public:
  /// Is shown each stage of the mesh, on any thread. The grids would be most of an expectation's memory.
  using GridUse = std::function<void(md::MeshStage, verdict::Field)>;

  explicit Auditor(const md::Model& model);
  Auditor(const Auditor&) = delete;
  Auditor(Auditor&&) = delete;
  Auditor& operator=(const Auditor&) = delete;
  Auditor& operator=(Auditor&&) = delete;
  ~Auditor();

  /// The forces at this state. Throws BlowUp if the state is not finite.
  Expectation expect(const md::State& state, Precision precision, const GridUse& use = {});

  Expectation expect(const md::State& state, const Resolution& resolution, const GridUse& use = {});

  /// Each stage of the mesh, computed from the device's own result of the stage before it. An error
  /// then shows in the stage that made it, against that stage's rounding alone.
  ExpectedMesh expectEachStage(const md::State& state, Precision precision, const md::MeshGrids& device,
                               const GridUse& use);

  /// Takes a step from the capture's input state, forces, and totals up to the net force.
  /// Returns the capture with everything that follows from those. A line search magnifies rounding,
  /// so where the capture is complete, each part of a minimiser's step starts from the capture's own.
  md::Capture integrate(const md::Capture& given, md::StepKind kind);

 private:
  struct Host;

  const md::Model* model_;
  std::unique_ptr<Host> host_;
};

/// What the positions of a step's input should be, given those with the extra points built anew.
verdict::Field builtPositions(const md::Model& model, std::span<const Vec3d> positions);

}  // namespace pmecheck::audit
