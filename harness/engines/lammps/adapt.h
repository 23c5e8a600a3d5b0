#pragma once

#include "engines/adaptation.h"

namespace pmecheck::engines::lammps {

/// Engine::adapt
Changes adapt(Setup& setup);

}  // namespace pmecheck::engines::lammps
