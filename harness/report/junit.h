#pragma once

#include <string>

#include "report/result.h"

namespace pmecheck {

/// JUnit XML with a test suite for each device. UNSURE is an error there, since it must not pass.
std::string formatJunit(const RunRecord& run);

}  // namespace pmecheck
