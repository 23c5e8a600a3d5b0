#pragma once

#include "md/model.h"
#include "verdict/field.h"

namespace pmecheck {

/// Checks all that follows the forces in one step, against the auditor's step from the same forces.
void compareMotion(const Comparer& comparer, const Model& model, StepKind kind, const Capture& expected,
                   const Capture& actual);

/// The same quantities as fields, for a reference to keep. They allow for forces that differ as two
/// computations in double do.
std::vector<Field> motionFields(const Model& model, const Capture& step);

/// The thermostat's target in each step of the run.
Field targetTemperatures(const Model& model, const State& start);

}  // namespace pmecheck
