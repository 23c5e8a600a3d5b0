#pragma once

#include "audit/expectation.h"
#include "md/runtime/model.h"

// What other engines may do otherwise on the mesh. Both need an expectation with its grids.

namespace pmecheck::audit {

/// The part of the mesh's energy that a running sum may drop, because each addend is below its last place.
double droppedFromMesh(const ExpectedMesh& mesh, double rounding);

/// A grid cannot tell the two directions of its highest frequency along an axis apart, and in a skewed cell
/// they give wave vectors of different lengths. Widens the mesh's budgets by what that choice can change.
void allowForEitherDirection(const md::Model& model, Expectation& expectation);

}  // namespace pmecheck::audit
