#pragma once

#include <optional>
#include <string>

#include "diff/judge/single_run.h"

namespace pmecheck::diff {

inline constexpr const char* kSameSteps = "outputs that print the same steps";

/// One file as it is being read.
struct Side {
  Side(StepSource& frames, const Terms& terms, const std::string& side)
      : source(frames), name(side), checks(terms, side) {
    advance();
  }

  void advance() {
    hasFrame = source.next(frame);
    if (!hasFrame) {
      return;
    }
    checks.add(frame, source.info());
    if (frame.segment != segment) {
      segment = frame.segment;
      origin = hasMinimised ? frame.step : 0;
    }
    hasMinimised = hasMinimised || frame.isMinimising || frame.block == Block::outcome;
  }

  [[nodiscard]] auto key() const {
    auto key = frame.key();
    std::get<1>(key) -= frame.block == Block::outcome ? 0 : origin;
    return key;
  }

  StepSource& source;
  std::string name;
  SingleRunChecks checks;
  PrintedStep frame;
  bool hasFrame = false;
  /// Steps that only this file has: the first since the last common one, and the first before one.
  std::optional<PrintedStep> trailing;
  std::optional<PrintedStep> alone;
  bool isAloneAtStart = false;
  /// Two minimisers may take different numbers of steps, so each later run counts from its own first.
  std::int64_t origin = 0;
  int segment = 0;
  bool hasMinimised = false;
  /// A step that has no partner, since the other run's are shifted.
  std::optional<PrintedStep> shifted;
};

/// Of the steps that only one file has, once both are read and the changed settings are known.
void judgeCoverage(const Side& saved, const Side& fresh, std::size_t commonSteps, Comparison& comparison);

}  // namespace pmecheck::diff
