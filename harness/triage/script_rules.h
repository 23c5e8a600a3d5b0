#pragma once

#include <cstddef>
#include <istream>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>

// How Amber's dacdif compares text, less its faults.

namespace pmecheck::triage {

struct ScriptRules {
  std::optional<double> relative;
  std::optional<double> absolute;
  std::size_t chopped = 0;
  std::size_t kept = 0;  ///< 0 keeps all
  bool ignoresSigns = false;
  bool ignoresBlanks = false;

  [[nodiscard]] bool hasTolerance() const { return relative || absolute; }
};

/// With its numbers respelled, or empty for a line that does not count.
std::string normalised(std::string_view line, const ScriptRules& rules);

/// Writes the dif of two normalised texts, line against line, with the largest errors at its end.
/// Returns whether they are equally long and all within the tolerance. Integers must be equal.
bool compareWithTolerance(std::istream& saved, std::istream& fresh, const ScriptRules& rules,
                          std::ostream& dif);

}  // namespace pmecheck::triage
