#pragma once

#include "cases/inputs.h"

namespace pmecheck::authoring {

struct AddOptions {
  std::string name;
  cases::InputPaths inputs;
  Path suite;
  std::string engine;  ///< a command that takes sander's flags; the built-in engine if empty
};

/// `pmecheck add`. Leaves a whole case with its reference, or nothing. Returns the exit status.
int addCase(const AddOptions& options);

}  // namespace pmecheck::authoring
