#pragma once

#include <algorithm>
#include <array>
#include <map>

#include "md/stages.h"
#include "verdict/census.h"

namespace pmecheck {

struct ExpectedMesh {
  std::array<Field, kMeshStages> grids;
  Field forces;
  Field energy;
  Field strain;
};

/// What the forces of one state should be, stage by stage, with the budgets of one precision.
struct Expectation {
  Field positions;  ///< with the extra points built
  ExpectedPairs pairs;
  PairCensus exactPairs;          ///< the borderline ones as double decides them
  std::map<Total, Field> forces;  ///< of each fused term, by its energy
  ExpectedMesh mesh;
  std::map<Total, Field> totals;  ///< energies, and strains by their first axis
};

inline const FusedTerm& fusedTerm(Total energy) {
  return *std::ranges::find(kFusedTerms, energy, &FusedTerm::energy);
}

}  // namespace pmecheck
