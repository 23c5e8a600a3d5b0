#pragma once

#include <string>

#include "support/files.h"

namespace pmecheck::test {

struct Outcome {
  int status = 0;
  std::string output;  ///< standard output and standard error together
};

/// Runs a command line as a user would, in this folder, with the built pmecheck first on PATH.
Outcome shell(const Scratch& folder, const std::string& command);

}  // namespace pmecheck::test
