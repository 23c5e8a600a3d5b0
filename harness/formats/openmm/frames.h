#pragma once

#include <cstdint>
#include <string>

#include "base/text_file.h"
#include "system/frame.h"

// The frames that pass to and from the driver script. One is a row of little-endian doubles in OpenMM's
// units: step, count of atoms, count of energies; three box vectors; positions; velocities; forces; and
// either no energies, or the kinetic, the potential and that of each force group.

namespace pmecheck::formats {

enum class ForceGroup : std::uint8_t { nonbonded, bond, angle, dihedral, cmap, restraint };

/// With zero for the forces.
std::string openmmFrameBytes(const Frame& frame);

/// This and the source throw InputError for a file that is missing, damaged or cut short.
FrameSource readOpenmmFrames(const Path& path);

}  // namespace pmecheck::formats
