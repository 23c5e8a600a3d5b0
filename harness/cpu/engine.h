#pragma once

#include <memory>

#include "cpu/vector_units.h"
#include "md/engine.h"
#include "md/precision.h"

namespace pmecheck::cpu {

/// How many threads this process may use.
int availableThreads();

/// Each of these changes the rounding, and nothing else.
struct Options {
  int parts = availableThreads();  ///< into which the direct sum is cut
  VectorUnit vectorUnit = widestVectorUnit();
};

std::unique_ptr<Engine> makeEngine(const Model& model, Precision precision, Fill fill = Fill::anything,
                                   const Options& options = {});

}  // namespace pmecheck::cpu
