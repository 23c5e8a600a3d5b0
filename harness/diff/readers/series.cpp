#include "diff/readers/series.h"

#include <fmt/format.h>

namespace pmecheck::diff {

std::string whenOf(const PrintedStep& frame, const RunInfo& run) {
  if (frame.block == Block::outcome) {
    return "the end of the minimisation";
  }
  if (frame.step == PrintedStep::kUnknownStep) {
    return "a step that the dif does not name";
  }
  if (run.countsTime) {
    return fmt::format("{} ps", static_cast<double>(frame.step) / kTicksPerPs);
  }
  return fmt::format("{}step {}{}", frame.block == Block::summary ? "the summary at " : "", frame.step,
                     frame.segment > 0 ? fmt::format(" of run {}", frame.segment + 1) : "");
}

Place placeOf(const PrintedStep& frame, const RunInfo& run, const Terms& terms, const Pair& pair,
              double allowed) {
  const bool hasStep = !run.countsTime && frame.step != PrintedStep::kUnknownStep;
  return {.when = whenOf(frame, run),
          .step = hasStep ? std::optional(frame.step) : std::nullopt,
          .term = terms.name(pair.saved->term),
          .saved = pair.saved->number.value,
          .fresh = pair.fresh->number.value,
          .allowed = allowed,
          .line = run.isExcerpt ? 0 : pair.fresh->line};
}

}  // namespace pmecheck::diff
