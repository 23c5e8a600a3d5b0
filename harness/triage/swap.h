#pragma once

#include "base/text_file.h"

namespace pmecheck::triage {

struct SwapOptions {
  Path tree;
  bool undoes = false;
};

/// Puts a script that calls this program in the place of each dacdif, which is kept as dacdif.original; or
/// puts the originals back. Changes nothing if any would be lost. Returns the exit status.
int swapDacdif(const SwapOptions& options);

}  // namespace pmecheck::triage
