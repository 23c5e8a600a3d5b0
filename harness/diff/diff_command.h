#pragma once

#include "base/text_file.h"
#include "diff/judge/comparison.h"

namespace pmecheck::diff {

struct DiffCommandOptions {
  Path saved;
  Path fresh;
  DiffOptions judging;
  bool asJson = false;
};

/// Returns the exit status.
int runDiff(const DiffCommandOptions& options);

}  // namespace pmecheck::diff
