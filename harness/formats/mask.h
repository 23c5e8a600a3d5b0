#pragma once

#include <string_view>
#include <vector>

#include "formats/topology.h"

namespace pmecheck {

/// For each atom, whether an Amber mask selects it. A mask lists residues after ':' and atoms after
/// '@', by number, range or name (with the wildcards *, = and ?), and joins such lists with !, &, |
/// and parentheses. Throws InputError, starting with `source`, for anything else.
std::vector<bool> selectAtoms(const Topology& topology, std::string_view mask, std::string_view source);

}  // namespace pmecheck
