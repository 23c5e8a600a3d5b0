#pragma once

#include <string_view>
#include <vector>

#include "system/system.h"

namespace pmecheck::formats {

/// For each atom, whether an Amber mask selects it. A mask lists residues after ':' and atoms after
/// '@', by number, range or name (in either case, with the wildcards *, = and ?), and joins such lists with
/// !, &, | and parentheses. Throws InputError, starting with `source`, for anything else.
std::vector<bool> selectAtoms(const System& topology, std::string_view mask, std::string_view source);

}  // namespace pmecheck::formats
