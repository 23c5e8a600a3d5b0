#include "run/outputs/diff_command.h"

#include <fmt/format.h>

#include <array>
#include <nlohmann/json.hpp>

#include "diff/judge/compare.h"
#include "diff/print.h"
#include "run/outputs/frames_beside.h"
#include "run/outputs/settling_command.h"

namespace pmecheck::run {

int runDiff(const DiffCommandOptions& options) {
  diff::Comparison comparison = diff::compareOutputs(options.saved, options.fresh, options.judging);
  if (comparison.isOfSteps && !options.skipsAudit) {
    auditFramesBeside(options, comparison);
  }
  const std::optional<SettlingCommand> next = settlingCommand(options, comparison);
  if (options.asJson) {
    nlohmann::ordered_json json = jsonOf(comparison);
    if (next) {
      json["command"] = next->line;
    }
    fmt::print("{}", diff::jsonText(json));
  } else {
    fmt::print("{}{}", formatText(comparison),
               next ? printable(fmt::format("  {}:\n    {}\n", next->purpose, next->line)) : "");
  }
  return verdict::exitStatus(std::array{comparison.verdict()});
}

}  // namespace pmecheck::run
