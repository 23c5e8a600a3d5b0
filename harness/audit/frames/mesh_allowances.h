#pragma once

#include "audit/expectation.h"
#include "md/runtime/model.h"

// What other engines may do otherwise on the mesh. Of the grids, both read only the spectra.

namespace pmecheck::audit {

/// The part of the mesh's energy that a running sum may drop, because each addend is below its last place.
double droppedFromMesh(const md::MeshGrids& grids, double energy, double rounding);

/// A grid cannot tell the two directions of its highest frequency along an axis apart, and in a skewed cell
/// they give wave vectors of different lengths. Widens the mesh's budgets by what that choice can change.
void allowForEitherDirection(const md::Model& model, const md::MeshGrids& grids, Expectation& expectation);

}  // namespace pmecheck::audit
