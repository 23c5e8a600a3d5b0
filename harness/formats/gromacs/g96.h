#pragma once

#include <string>

#include "system/frame.h"

namespace pmecheck::formats {

/// A frame's box, positions and velocities in the one text format of GROMACS that has room for 13 digits. All
/// atoms have the name that formatTop() gives them.
std::string formatG96(const Frame& frame);

}  // namespace pmecheck::formats
