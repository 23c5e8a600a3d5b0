#pragma once

#include "md/model.h"

namespace pmecheck {

/// Moves whole molecules into the cell, or into a truncated octahedron about the origin, as iwrap=1 does for
/// the files that a run writes.
void wrapMolecules(const Topology& topology, const Rules& rules, State& state);

}  // namespace pmecheck
