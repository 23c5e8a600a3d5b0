#pragma once

#include "formats/text_file.h"
#include "outputs/comparison.h"

namespace pmecheck {

struct DiffCommandOptions {
  Path saved;
  Path fresh;
  DiffOptions judging;
  bool asJson = false;
};

/// Returns the exit status.
int runDiff(const DiffCommandOptions& options);

}  // namespace pmecheck
