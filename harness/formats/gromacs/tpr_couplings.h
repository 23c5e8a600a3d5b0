#pragma once

#include "formats/gromacs/tpr_dump.h"
#include "system/couplings.h"
#include "system/setup.h"

namespace pmecheck::formats::gromacs {

/// A tpr's thermostat, barostat and removal of centre-of-mass motion. The setup must have its system and its
/// start; its protocol gets them as `other` couplings. Throws InputError.
Couplings readCouplings(const TprDump& dump, Setup& setup);

}  // namespace pmecheck::formats::gromacs
