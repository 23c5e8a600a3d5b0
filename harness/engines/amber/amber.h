#pragma once

#include "engines/engine.h"

namespace pmecheck::engines {

/// COMMAND is sander, pmemd or any other program that takes their flags.
extern const Engine kAmber;

}  // namespace pmecheck::engines
