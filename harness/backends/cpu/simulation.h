#pragma once

#include <memory>

#include "backends/cpu/vector_units.h"
#include "md/runtime/simulation.h"
#include "system/precision.h"

namespace pmecheck::cpu {

using namespace md;

/// How many threads this process may use.
int availableThreads();

/// These change no more than the rounding.
struct Options {
  int parts = availableThreads();  ///< into which the direct sum is cut
  VectorUnit vectorUnit = widestVectorUnit();
  int fewestItemsPerThread = 1;  ///< atoms or grid points
};

std::unique_ptr<Simulation> makeSimulation(const Model& model, Precision precision,
                                           Fill fill = Fill::anything, const Options& options = {});

}  // namespace pmecheck::cpu
