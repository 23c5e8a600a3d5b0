#pragma once

#include <string>

#include "results/result.h"

namespace pmecheck::report {

/// JUnit XML by Jenkins's junit-10.xsd, with a test suite for each device.
/// UNSURE is an error there, since it must not pass.
std::string formatJunit(const results::RunRecord& run);

}  // namespace pmecheck::report
