#pragma once

#include "formats/text_file.h"
#include "formats/topology.h"

namespace pmecheck {

/// Throws InputError for a damaged file, and for one with terms that the engine would leave out.
Topology readPrmtop(const TextFile& file);

}  // namespace pmecheck
