#pragma once

#include <string>
#include <vector>

#include "results/result.h"

namespace pmecheck::results {

struct Changes {
  Section environment;
  Section verdicts;
  /// As for a run, from the verdicts that are new: 1 for a new FAIL, and 3 if nothing could be compared.
  int status = 0;
};

/// What differs between two runs. The titles name them.
Changes compareRuns(const std::string& oldName, const RunRecord& before, const std::string& newName,
                    const RunRecord& after);

}  // namespace pmecheck::results
