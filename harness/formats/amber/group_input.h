#pragma once

#include "formats/amber/mdin.h"

namespace pmecheck::formats {

/// Amber's older way to name restrained atoms, from this line to the end of an mdin: for each group
/// a title, a force constant, RES or ATOM lines and END; then one more END. Each becomes a mask.
std::vector<RestraintGroup> readGroupInput(const TextFile& file, std::size_t firstLine, const Mdin& in);

}  // namespace pmecheck::formats
