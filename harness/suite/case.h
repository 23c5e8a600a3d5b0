#pragma once

#include <optional>
#include <string>
#include <vector>

#include "suite/inputs.h"

namespace pmecheck {

/// cases/NAME.xml of a suite folder. Its answers are in reference/NAME.xml.
struct Case {
  std::string name;
  std::string description;
  InputPaths inputs;
  Path reference;
};

struct CaseSelection {
  std::optional<Path> suite;       ///< the shipped one if empty
  std::vector<std::string> globs;  ///< every case if empty
};

/// Sorted by name. Throws InputError for a bad case file, or a glob that matches nothing.
std::vector<Case> selectCases(const CaseSelection& selection);

}  // namespace pmecheck
