#pragma once

#include <vector>

#include "base/text_file.h"

namespace pmecheck::triage {

/// All that is not a folder, sorted. Links to folders are not followed.
std::vector<Path> filesBelow(const Path& folder);

}  // namespace pmecheck::triage
