#pragma once

#include <string>
#include <vector>

#include "results/result.h"

namespace pmecheck::results {

struct NamedRun {
  std::string name;
  RunRecord record;
};

/// One record for them all, with devices labelled NAME:DEVICE. Builds that share a name but are
/// different programs are told apart as BUILD#2 and so on. No verdict changes.
RunRecord mergeRuns(std::vector<NamedRun> runs);

}  // namespace pmecheck::results
