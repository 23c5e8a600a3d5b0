#pragma once

#include <optional>

#include "formats/amber/mdin.h"
#include "formats/amber/options.h"

// Restraints on distances, angles and torsions, as &rst namelists.

namespace pmecheck::formats {

/// Those of the &rst among these lists, up to the first without atoms.
std::vector<FlatWell> wellsIn(const std::vector<Namelist>& lists, Refusals& refusals);

/// Reads the file that the mdin names after DISANG=, if any, from this folder or else from the mdin's own.
/// Leaves the path that it read in `mdin.disang`, and returns the hash. Throws InputError.
std::optional<std::string> takeDisang(Mdin& mdin, const Path& folder);

std::string formatDisang(const std::vector<FlatWell>& wells);

}  // namespace pmecheck::formats
