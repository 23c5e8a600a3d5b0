#pragma once

#include <array>

#include "triage/logs/test_run.h"

// `gmx check` lists only the values that differ by more than its tolerance.

namespace pmecheck::triage {

struct EnergyDifference {
  std::string term;
  std::int64_t step = 0;
  diff::Number saved;
  diff::Number fresh;
  bool isInBlock = false;  ///< it is among the unnamed values of a frame, such as those of dH/dl
};

/// GROMACS's regression tests fix theirs.
enum class Seeds : std::uint8_t { same, unknown };

/// In the order of their steps.
Comparison judgeEnergyDifferences(const std::vector<EnergyDifference>& differences, StatedPrecision precision,
                                  Seeds seeds);

struct VectorDifference {
  char quantity = 'f';    ///< 'x', 'v', 'f', or 'b' for the box
  std::size_t frame = 0;  ///< 0 is known to be the first of the run; the rest only rise
  std::size_t atom = 0;
  std::array<double, 3> saved{};
  std::array<double, 3> fresh{};
};

/// In the order of their frames.
Comparison judgeVectorDifferences(const std::vector<VectorDifference>& differences);

}  // namespace pmecheck::triage
