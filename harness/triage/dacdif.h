#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/text_file.h"
#include "triage/script_rules.h"

namespace pmecheck::triage {

inline constexpr std::string_view kDacdif = "dacdif";
/// Starts the line of a dif that holds the verdict on the full outputs.
inline constexpr std::string_view kVerdictMark = "### pmecheck ";
/// Before the path by which a swapped dacdif was called, and that call's arguments.
inline constexpr std::string_view kAsDacdif = "--as-dacdif";

struct DacdifOptions {
  Path program;  ///< as it was called; TEST_FAILURES.diff lies beside it
  ScriptRules rules;
  Path saved;
  std::vector<std::string> fresh;
  bool keepsFiles = false;
  bool isQuiet = false;
  bool ignoresFailure = false;
};

/// Prints the lines and leaves the files that Amber's script does. Whatever goes wrong is a failure line.
void runDacdif(const DacdifOptions& options);

}  // namespace pmecheck::triage
