#include "results/conditions.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace pmecheck::results {

std::string describeConditions(const verdict::Blame& blame) {
  std::vector<std::string> parts;
  if (blame.celsius) {
    parts.push_back(fmt::format("{} C", *blame.celsius));
  }
  if (blame.coreMhz) {
    parts.push_back(fmt::format("core {} MHz", *blame.coreMhz));
  }
  if (blame.memoryMhz) {
    parts.push_back(fmt::format("memory {} MHz", *blame.memoryMhz));
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

}  // namespace pmecheck::results
