#pragma once

#include <memory>

#include "backends/cpu/vector_units.h"
#include "md/runtime/simulation.h"
#include "system/precision.h"

namespace pmecheck::cpu {

using namespace md;

/// How many threads this process may use.
int availableThreads();

/// Each of these changes the rounding, and nothing else.
struct Options {
  int parts = availableThreads();  ///< into which the direct sum is cut
  VectorUnit vectorUnit = widestVectorUnit();
};

std::unique_ptr<Simulation> makeSimulation(const Model& model, Precision precision,
                                           Fill fill = Fill::anything, const Options& options = {});

}  // namespace pmecheck::cpu
