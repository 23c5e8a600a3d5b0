#pragma once

#include <string>
#include <vector>

#include "results/result.h"

namespace pmecheck::report {

/// One HTML file that loads nothing. The extra sections come first.
std::string formatPage(const results::RunRecord& run, std::vector<results::Section> extra = {});

}  // namespace pmecheck::report
