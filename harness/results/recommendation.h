#pragma once

#include <map>
#include <string>
#include <vector>

#include "results/result.h"

namespace pmecheck::results {

/// A build's time, and the baseline's for the same work.
struct Timing {
  double seconds = 0;
  double baselineSeconds = 0;

  [[nodiscard]] double speed() const { return seconds > 0 ? baselineSeconds / seconds : 0; }
};

/// Higher for a CUDA build, then for one with no extra flags, then for a newer toolkit.
std::tuple<bool, bool, int> preferenceFor(const RunRecord& run, const std::string& build);

/// Why each build is ruled out, then which to use and on what grounds, a sentence a line.
std::vector<std::string> recommend(const RunRecord& run, std::map<std::string, Timing> timings);

}  // namespace pmecheck::results
