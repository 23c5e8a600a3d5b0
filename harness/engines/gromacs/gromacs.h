#pragma once

#include "engines/engine.h"

namespace pmecheck::engines {

/// COMMAND is gmx, in any precision and with or without MPI.
extern const Engine kGromacs;

}  // namespace pmecheck::engines
