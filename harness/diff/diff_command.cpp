#include "diff/diff_command.h"

#include <fmt/format.h>

#include <array>
#include <nlohmann/json.hpp>

#include "diff/judge/compare.h"
#include "diff/print.h"

namespace pmecheck::diff {

int runDiff(const DiffCommandOptions& options) {
  const Comparison comparison = compareOutputs(options.saved, options.fresh, options.judging);
  fmt::print("{}", options.asJson ? jsonText(jsonOf(comparison)) : formatText(comparison));
  return verdict::exitStatus(std::array{comparison.verdict()});
}

}  // namespace pmecheck::diff
