#pragma once

#include "audit/frames/molecules.h"
#include "system/couplings.h"
#include "verdict/field.h"

namespace pmecheck::audit {

/// The vectors of the atoms in one group, and 0 for the others.
Vectors ofGroup(Vectors vectors, std::span<const int> groupOf, int group);

/// The kinetic energy along x, y and z.
Vec3d kineticByAxis(std::span<const double> masses, const Vectors& velocities);

/// The degrees of freedom that constraints leave to its atoms.
double freedomOfBath(const System& system, const Couplings& couplings, int bath);

/// A step's velocities as they were before the motion of each group's centre of mass was removed. `shown` are
/// those that the atoms' travel implies. Checks that the groups stand still, within the velocities' bounds.
Vectors restoreComMotion(const verdict::Comparer& comparer, const Couplings& couplings,
                         std::span<const double> masses, Vectors velocities, const Vectors& shown,
                         std::span<const double> bounds);

}  // namespace pmecheck::audit
