#pragma once

#include "audit/budgets.h"
#include "audit/expectation.h"

namespace pmecheck::audit {

/// The reciprocal sum, computed in double.
struct ExactMesh {
  md::MeshGrids grids;
  std::vector<double> influence;
  std::vector<Vec3d> forces;
  md::Totals totals{};
  bool inheritsErrors = true;  ///< whether a stage is to allow for the rounding of those before it
};

/// Follows the rounding errors of the spread through the FFTs to the forces.
ExpectedMesh budgetMesh(const md::Model& model, const md::State& state, const Resolution& resolution,
                        ExactMesh mesh);

}  // namespace pmecheck::audit
