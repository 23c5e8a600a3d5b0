#include "outputs/diff_command.h"

#include <fmt/format.h>

#include <array>

#include "outputs/compare.h"
#include "outputs/print.h"

namespace pmecheck {

int runDiff(const DiffCommandOptions& options) {
  const Comparison comparison = compareOutputs(options.saved, options.fresh, options.judging);
  fmt::print("{}", options.asJson ? formatJson(comparison) : formatText(comparison, options.judging));
  return exitStatus(std::array{comparison.verdict()});
}

}  // namespace pmecheck
