#pragma once

#include "diff/judge/divergence.h"

namespace pmecheck::diff {

/// What conservation and statistics had to say about the whole of two runs.
struct Statistics {
  std::vector<Finding> findings;
  bool hasDynamics = false;
  bool hasEnoughSteps = false;
  bool conservesEnergy = false;
};

/// Adds the findings that say why two runs differ: a fault, a setting, another random stream, or rounding.
void explain(const DivergenceHistory& history, const Statistics& statistics, const RunInfo& saved,
             const RunInfo& fresh, Comparison& comparison);

}  // namespace pmecheck::diff
