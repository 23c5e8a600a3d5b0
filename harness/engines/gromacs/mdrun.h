#pragma once

#include "engines/engine.h"

namespace pmecheck::engines::gromacs {

/// Runs topol.tpr of the launch's folder, which describes this setup. Throws RunError or Unsupported.
Output runTpr(const Setup& setup, const Launch& launch);

/// How mdrun rounds where its log is not at hand.
Arithmetic arithmeticOf(bool isDouble);

}  // namespace pmecheck::engines::gromacs
