#pragma once

#include "md/runtime/model.h"

namespace pmecheck::md {

/// Sets the Ewald coefficient, the grid, the mesh factors and the energies that depend on no
/// position. Needs the model's cell, cutoff and charges.
void addEwald(Model& model, const Protocol& protocol, const Conventions& conventions);

}  // namespace pmecheck::md
