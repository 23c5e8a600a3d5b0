#pragma once

#include "engines/engine.h"

namespace pmecheck::engines {

/// The command is a Python that can import OpenMM 7.5 or later.
extern const Engine kOpenmm;

}  // namespace pmecheck::engines
