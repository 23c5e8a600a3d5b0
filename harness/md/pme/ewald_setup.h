#pragma once

#include "md/runtime/model.h"

namespace pmecheck::md {

/// Sets the Ewald coefficient, the grid, the mesh factors and the energies that depend on no
/// position. Needs the model's cell, cutoff and charges.
void addEwald(Model& model, const formats::Mdin& mdin);

/// Whether a grid size is a product of 2, 3 and 5, as Amber's FFTs need.
bool hasSmallFactors(int size);

}  // namespace pmecheck::md
