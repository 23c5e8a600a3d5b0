#pragma once

#include "engines/engine.h"

namespace pmecheck::engines {

/// COMMAND is the LAMMPS program, to which `-in X` and other switches are appended.
extern const Engine kLammps;

}  // namespace pmecheck::engines
