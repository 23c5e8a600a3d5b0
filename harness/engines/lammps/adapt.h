#pragma once

#include "engines/adaptation.h"
#include "engines/engine.h"

namespace pmecheck::engines::lammps {

/// Engine::adapt
Changes adapt(Setup& setup, const Launch& launch);

}  // namespace pmecheck::engines::lammps
