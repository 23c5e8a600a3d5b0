#pragma once

#include <string>

#include "engines/engine.h"

namespace pmecheck::engines::openmm {

struct Platform {
  std::string name;       ///< CUDA, CPU or Reference
  std::string precision;  ///< which only CUDA lets one choose
};

Platform platformOf(const Launch& launch);

Arithmetic arithmeticOf(const Platform& platform, double alphaTimesCutoff);

}  // namespace pmecheck::engines::openmm
