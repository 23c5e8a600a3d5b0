#pragma once

#include <string>
#include <vector>

#include "system/system.h"

namespace pmecheck::formats {

/// sander does not take a topology as it is written. This makes the changes that have one sensible meaning,
/// and throws InputError wherever else sander would compute something other than the file says. `types` is
/// AMBER_ATOM_TYPE, and `extraPoints` is NUMEXTRA.
void applySanderRules(System& topology, const std::vector<std::string>& types, std::size_t extraPoints);

}  // namespace pmecheck::formats
