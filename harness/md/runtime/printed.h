#pragma once

#include "formats/amber/restart.h"
#include "md/runtime/parameters.h"
#include "md/runtime/state.h"
#include "system/energies.h"

namespace pmecheck::md {

/// The numbers that sander prints for a frame.
Energies energiesOf(const Parameters& params, const StepRecord& frame);

/// The restart file that continues from this state. The title and angles are the input's.
formats::Restart restartOf(const Parameters& params, const State& state, const formats::Restart& input);

std::vector<std::array<double, 3>> toTriples(const std::vector<Vec3d>& vectors, double factor = 1);

}  // namespace pmecheck::md
