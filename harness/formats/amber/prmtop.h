#pragma once

#include "base/text_file.h"
#include "system/system.h"

namespace pmecheck::formats {

/// Throws InputError for a damaged file, and for one with terms that the engine would leave out.
System readPrmtop(const TextFile& file);

}  // namespace pmecheck::formats
