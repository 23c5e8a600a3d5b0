#pragma once

#include "base/text_file.h"
#include "diff/judge/comparison.h"

namespace pmecheck::run {

struct DiffCommandOptions {
  Path saved;
  Path fresh;
  diff::DiffOptions judging;
  bool skipsAudit = false;
  bool asJson = false;
};

/// `pmecheck diff`. Returns the exit status.
int runDiff(const DiffCommandOptions& options);

}  // namespace pmecheck::run
