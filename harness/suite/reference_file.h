#pragma once

#include <string>

#include "formats/text_file.h"
#include "verdict/reference.h"

namespace pmecheck {

/// The format is in docs/formats.md. Throws InputError.
Reference readReference(const Path& path);

std::string formatReference(const Reference& reference);

}  // namespace pmecheck
