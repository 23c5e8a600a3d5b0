#pragma once

#include <string>
#include <vector>

#include "formats/amber/namelist.h"

namespace pmecheck::formats {

struct EditedMdin {
  std::string text;
  std::vector<std::string> changes;  ///< one sentence each
};

/// Edits an mdin in place into a test of at most so many steps that repeats. What happens at
/// intervals is brought forward, so that the test still reaches it. Throws InputError.
EditedMdin makeTestMdin(const TextFile& file, int mostSteps, Strictness strictness);

}  // namespace pmecheck::formats
