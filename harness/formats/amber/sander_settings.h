#pragma once

#include "formats/amber/mdin.h"
#include "formats/amber/restart.h"
#include "system/conventions.h"
#include "system/frame.h"
#include "system/protocol.h"

// What sander makes of its input files, as values that know no format. These throw InputError where the
// files do not go together.

namespace pmecheck::formats {

Cell cellOf(const Restart& restart, const Mdin& mdin);

/// `held` has the positions that restraints hold atoms to.
Protocol protocolOf(const Mdin& mdin, const System& system, const Restart& restart, const Restart& held = {});

Conventions conventionsOf(const Mdin& mdin);

/// With any velocities that the restart has.
Frame frameOf(const Restart& restart);

Restart restartOf(const Frame& frame);

/// With the velocities that the mdin asks for.
Frame startOf(const Restart& restart, const Mdin& mdin);

std::vector<std::array<double, 3>> toTriples(const std::vector<Vec3d>& vectors, double factor = 1);

}  // namespace pmecheck::formats
