#pragma once

#include "md/runtime/model.h"
#include "verdict/field.h"

namespace pmecheck::audit {

/// Checks all that follows the forces in one step, against the auditor's step from the same forces.
void compareMotion(const verdict::Comparer& comparer, const md::Model& model, md::StepKind kind,
                   const md::Capture& expected, const md::Capture& actual);

/// Checks each constrained length, with none of the solvers' code. Positions may be off by `rounding` Å.
void checkConstraints(const verdict::Comparer& comparer, const md::Model& model,
                      std::span<const Vec3d> positions, double rounding = 0);

/// The same quantities as fields, for a reference to keep. They allow for forces that differ as two
/// computations in double do.
std::vector<verdict::Field> motionFields(const md::Model& model, const md::Capture& step);

/// The thermostat's target in each step of the run.
verdict::Field targetTemperatures(const md::Model& model, const md::State& start);

}  // namespace pmecheck::audit
