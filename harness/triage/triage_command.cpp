#include "triage/triage_command.h"

#include <fmt/format.h>

#include "triage/print.h"

namespace pmecheck {

int runTriage(const TriageOptions& options) {
  const Triage found = triage({options.inputs.begin(), options.inputs.end()});
  fmt::print("{}", options.asJson ? formatJson(found) : formatText(found));
  return exitStatus(found);
}

}  // namespace pmecheck
