#pragma once

#include "formats/energies.h"
#include "formats/restart.h"
#include "md/rules.h"
#include "md/state.h"

namespace pmecheck {

/// The numbers that sander prints for a frame.
Energies energiesOf(const Rules& rules, const Frame& frame);

/// The restart file that continues from this state. The title and angles are the input's.
Restart restartOf(const Rules& rules, const State& state, const Restart& input);

std::vector<std::array<double, 3>> toTriples(const std::vector<Vec3d>& vectors, double factor = 1);

}  // namespace pmecheck
