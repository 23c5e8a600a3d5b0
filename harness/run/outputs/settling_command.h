#pragma once

#include <optional>
#include <string>

#include "run/outputs/diff_command.h"

namespace pmecheck::run {

struct SettlingCommand {
  std::string purpose;
  /// For a shell. What the files do not say, such as the engine's name, is a variable that `purpose`
  /// explains.
  std::string line;
};

/// Nothing unless the verdict is UNSURE.
std::optional<SettlingCommand> settlingCommand(const DiffCommandOptions& options,
                                               const diff::Comparison& comparison);

}  // namespace pmecheck::run
