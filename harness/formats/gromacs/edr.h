#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "base/text_file.h"

namespace pmecheck::formats {

/// The numbers of GROMACS's energy file, by step and by name, in its own units.
using Edr = std::map<std::int64_t, std::map<std::string, double>>;

/// Throws InputError for a file that is missing, damaged or cut short.
Edr readEdr(const Path& path);

}  // namespace pmecheck::formats
