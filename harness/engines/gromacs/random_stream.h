#pragma once

#include "system/couplings.h"

namespace pmecheck::engines::gromacs {

/// Gives the couplings the random numbers that mdrun draws from this ld-seed, if those of the release from
/// this year are known. A few turns then show what their distribution would show only in thousands.
void addRandomStream(Couplings& couplings, std::int64_t seed, int release);

}  // namespace pmecheck::engines::gromacs
