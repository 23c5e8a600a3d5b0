#pragma once

#include <string>
#include <vector>

namespace pmecheck {

struct TriageOptions {
  std::vector<std::string> inputs;
  bool asJson = false;
};

/// Returns the exit status.
int runTriage(const TriageOptions& options);

}  // namespace pmecheck
