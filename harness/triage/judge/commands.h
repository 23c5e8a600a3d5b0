#pragma once

#include <string>
#include <string_view>

#include "results/path_word.h"
#include "triage/logs/test_run.h"

// The commands that results end with. Names come from logs, so each is quoted for the shell.

namespace pmecheck::triage {

using results::pathWord;
using results::shellWord;

inline constexpr std::string_view kRerunFailed =
    "the output of the failed tests: `ctest --rerun-failed --output-on-failure > rerun.log; pmecheck triage "
    "rerun.log`";
inline constexpr std::string_view kRerunAll =
    "a whole log: `ctest --output-on-failure > tests.log; pmecheck triage tests.log`";

/// Runs this test alone, with these further options of CTest's. In backquotes.
std::string rerunCommand(const TestRun& test, std::string_view options = "");

}  // namespace pmecheck::triage
