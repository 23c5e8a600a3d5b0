#pragma once

#include "triage/logs/readers.h"

namespace pmecheck::triage {

/// Adds what stands outside any of CTest's tests to what those gave. `hasComplaint` says that CTest reported
/// errors.
void addLooseText(const TestOutput& text, bool hasComplaint, SuiteLog& log);

}  // namespace pmecheck::triage
