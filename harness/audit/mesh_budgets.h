#pragma once

#include "audit/budgets.h"
#include "audit/expectation.h"

namespace pmecheck {

/// The reciprocal sum, computed in double.
struct ExactMesh {
  MeshGrids grids;
  std::vector<double> influence;
  std::vector<Vec3d> forces;
  Totals totals{};
};

/// Follows the rounding errors of the spread through the FFTs to the forces, and fills in the mesh.
void budgetMesh(const Model& model, const State& state, const Resolution& resolution, ExactMesh mesh,
                Expectation& expectation);

}  // namespace pmecheck
