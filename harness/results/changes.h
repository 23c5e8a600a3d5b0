#pragma once

#include <string>
#include <vector>

#include "results/result.h"

namespace pmecheck::results {

struct Changes {
  Section environment;
  Section verdicts;
  /// As for a run, from the verdicts that are new. It is also 3 if nothing could be compared or the later run
  /// has a RunProblem, and 4 if that run lacks a case or a card of the earlier one.
  int status = 0;
};

/// What differs between two runs. The titles name them.
Changes compareRuns(const std::string& oldName, const RunRecord& before, const std::string& newName,
                    const RunRecord& after);

}  // namespace pmecheck::results
