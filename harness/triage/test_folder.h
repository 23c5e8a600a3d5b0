#pragma once

#include <optional>
#include <vector>

#include "triage/test_log.h"

namespace pmecheck::triage {

/// The files beside an output that are named as its saved forms: NAME.save, NAME.GPU_SPFP, and so on.
std::vector<Path> savedFormsOf(const Path& fresh, const std::vector<Path>& sortedFiles);

/// The one saved file in the output's folder that holds the dif's saved lines, if there is just one.
std::optional<Path> savedFileFor(const Path& fresh, const Dif& dif, const std::vector<Path>& sortedFiles);

}  // namespace pmecheck::triage
