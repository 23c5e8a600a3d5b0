#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "triage/triage.h"

// Tests are named after a platform, a precision or a package, so names show what a group of failures shares.

namespace pmecheck::triage {

/// "TestOpenCLEwaldSingle" has Test, OpenCL, Ewald and Single. Numbers are left out.
std::vector<std::string_view> wordsOfName(std::string_view name);

/// The words that every one of these results has in its name, and no test that passed.
std::vector<std::string> commonWords(std::span<const TriageResult> group, const Triage& triage);

}  // namespace pmecheck::triage
