#pragma once

#include <optional>
#include <string_view>

#include "diff/readers/crash_signs.h"
#include "triage/logs/pasted_text.h"
#include "triage/logs/test_run.h"

// Why a program stopped, and what to do about it, from what it or its surroundings printed.

namespace pmecheck::triage {

using diff::kCrashed;
using diff::Voice;

/// The most telling message among the lines. It is an ERROR, or a FAIL if the program stopped at a NaN. The
/// remedy is left to the caller.
std::optional<Finding> findCrash(Lines lines, Voice voice);

/// For an error that a program reports in its own words.
Finding explainError(std::string_view message);

/// For a word of CTest's such as "SEGFAULT" or "Timeout". Nothing for a test that merely failed.
std::optional<Finding> explainCtestStatus(std::string_view status);

}  // namespace pmecheck::triage
