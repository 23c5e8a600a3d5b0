#pragma once

#include "md/runtime/model.h"

namespace pmecheck::md {

/// Moves whole molecules into the cell, or into a truncated octahedron about the origin, as iwrap=1 does for
/// the files that a run writes.
void wrapMolecules(const System& topology, const Parameters& params, State& state);

}  // namespace pmecheck::md
