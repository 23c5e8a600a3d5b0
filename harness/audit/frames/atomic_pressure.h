#pragma once

#include "audit/frames/constraints.h"
#include "audit/frames/coupling_statistics.h"

namespace pmecheck::audit {

/// What a step shows of the forces that held the constraints.
struct ConstraintKicks {
  /// What changed each velocity other than the forces. Only the part along the bonds is read.
  Vectors kicks;
  std::vector<double> bounds;  ///< on the error of each
};

/// In bar, as the engines have it that scale atoms: from all atoms' kinetic energy, and the virial of all
/// forces and constraints. It is a mean over the axes with these shares, and so is `kinetic`. The setup must
/// have no restraints, whose virial each engine defines in its own way.
Bounded atomicPressure(const ForceField& field, const ExpectedFrame& expected, const FreeMotion& free,
                       const ConstraintKicks& constraints, const Vec3d& shares, const Bounded& kinetic,
                       const LangevinStep& langevin);

}  // namespace pmecheck::audit
