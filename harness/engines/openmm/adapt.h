#pragma once

#include "engines/adaptation.h"
#include "engines/engine.h"

namespace pmecheck::engines::openmm {

/// See Engine::adapt.
Changes adapt(Setup& setup, const Launch& launch);

}  // namespace pmecheck::engines::openmm
