#pragma once

#include <map>
#include <string>
#include <vector>

#include "cases/inputs.h"

namespace pmecheck::cases {

/// Stands in a command for the engine's own name of a precision.
inline constexpr std::string_view kPrecisionMark = "{precision}";

/// How to run a case on another program.
struct EngineSpec {
  std::map<std::string, Path> inputs;  ///< by the name that each gets in the scratch folder
  std::vector<std::vector<std::string>> commands;
  std::vector<std::string> outputs;
  std::vector<std::string> precisions;
  bool isDeterministic = false;
  double seconds = 600;  ///< for each command
  /// The kind of engine whose input pmecheck can write, so as to audit it; empty for any other program.
  std::string kind;
  std::string obstacle;  ///< what kept `add` from auditing a program of a known kind

  /// For a program that takes sander's flags. An empty path to restraints leaves out -ref.
  static EngineSpec sanderStyle(const std::string& command, const InputPaths& paths);

  /// SPFP and DPFP if a command has the mark, and otherwise just "default".
  [[nodiscard]] std::vector<std::string> usualPrecisions() const;
  /// The last command, less any flags that sanderStyle() gave it.
  [[nodiscard]] std::vector<std::string> program() const;
  /// The last command's program, without its folder and the mark.
  [[nodiscard]] std::string name() const;
};

/// A command's words. A program that is given by a relative path is taken from `base`. Throws InputError.
std::vector<std::string> engineCommand(const std::string& command, const Path& base);

}  // namespace pmecheck::cases
