#pragma once

#include "audit/frames/constraints.h"

namespace pmecheck::audit {

/// What a step shows of the forces that held the constraints.
struct ConstraintKicks {
  /// What changed each velocity other than the forces. Only the part along the bonds is read.
  Vectors kicks;
  std::vector<double> bounds;  ///< on the error of each
};

/// In bar, as the engines have it that scale atoms: from all atoms' kinetic energy, and the virial of all
/// forces and constraints. `kT` is the thermostat's target. The setup must have no restraints, whose virial
/// each engine defines in its own way.
Bounded atomicPressure(const ForceField& field, const ExpectedFrame& expected, const FreeMotion& free,
                       const ConstraintKicks& constraints, const Bounded& kinetic, double kT);

}  // namespace pmecheck::audit
