#pragma once

#include <set>
#include <string>

#include "formats/gromacs/tpr_dump.h"
#include "system/setup.h"

namespace pmecheck::formats::gromacs {

/// Fills the system, and the protocol's restraints and constraints. Returns GROMACS's names for the terms
/// that a System cannot hold. Throws InputError for a dump that contradicts itself.
std::set<std::string> readTerms(const TprDump& dump, Setup& setup);

}  // namespace pmecheck::formats::gromacs
