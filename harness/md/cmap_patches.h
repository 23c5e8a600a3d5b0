#pragma once

#include "md/model.h"

namespace pmecheck {

/// The bicubic patches of a map, row by row, with slopes from periodic cubic splines.
std::vector<Patch> patchesOf(const Topology::Map& map);

}  // namespace pmecheck
