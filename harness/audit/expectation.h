#pragma once

#include <algorithm>
#include <array>
#include <map>

#include "md/runtime/stages.h"
#include "verdict/pair_checksum.h"

namespace pmecheck::audit {

/// The stage for all of the mesh, where its own stages cannot be seen.
inline constexpr std::string_view kReciprocalSum = "reciprocal sum";

struct ExpectedMesh {
  verdict::Field forces;
  verdict::Field energy;
  verdict::Field strain;
};

/// What the forces of one state should be, stage by stage, with the budgets of one precision.
struct Expectation {
  verdict::Field positions;  ///< with the extra points built
  verdict::ExpectedPairs pairs;
  md::PairChecksum exactPairs;                 ///< the borderline ones as double decides them
  std::map<md::Total, verdict::Field> forces;  ///< of each fused term, by its energy
  ExpectedMesh mesh;
  std::map<md::Total, verdict::Field> totals;  ///< energies, and strains by their first axis

  void allowInTotals(double more) {
    for (auto& [total, field] : totals) {
      std::ranges::for_each(field.noise, [&](double& noise) { noise += more; });
    }
  }
};

inline const md::FusedTerm& fusedTerm(md::Total energy) {
  return *std::ranges::find(md::kFusedTerms, energy, &md::FusedTerm::energy);
}

}  // namespace pmecheck::audit
