#pragma once

#include <string>

#include "system/setup.h"

namespace pmecheck::engines::gromacs {

/// The Å by which a pair list could reach past the cutoff in this box, with some left for a barostat.
double roomForBuffer(const Setup& setup);

/// Whether the run has GROMACS's own buffer. Those whose every step is recomputed have one that loses no
/// pair.
bool hasUsualBuffer(const Protocol& protocol);

/// The steps between two that report energies.
int energyInterval(const Protocol& protocol);

/// grompp's parameters for a setup that has been adapted.
std::string formatMdp(const Setup& setup);

}  // namespace pmecheck::engines::gromacs
