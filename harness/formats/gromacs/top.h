#pragma once

#include <string>

#include "system/protocol.h"
#include "system/system.h"

namespace pmecheck::formats {

/// A GROMACS topology that includes no file and leaves no parameter or exclusion to be derived. Massless
/// atoms must be linear sites, periodicities whole, and all maps of one size and on central atoms of their
/// own.
std::string formatTop(const System& system, const Protocol& protocol);

}  // namespace pmecheck::formats
