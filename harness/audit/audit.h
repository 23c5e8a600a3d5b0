#pragma once

#include "audit/expectation.h"
#include "verdict/reference.h"

namespace pmecheck {

/// A system with its settings and its start.
struct Subject {
  Topology topology;
  Model model;
  State start;
};

/// The host's own results at the start, in double: the stages, and one whole step of each kind.
struct Baseline {
  Expectation expectation;
  std::vector<Field> digests;

  explicit Baseline(const Subject& subject);

  /// The auditor shares its formulas with the devices, so it must match the reference before it
  /// may judge them.
  [[nodiscard]] Checks compareWith(const Topology& topology, const Reference& reference) const;
};

/// Checks the device's stages at the start.
Checks checkStages(const Subject& subject, Precision precision, const Expectation& expectation,
                   const Stages& stages);

/// Recomputes one step from the device's own input, and checks all that the device made of it. What is
/// expected at the start serves again for a step with the same positions.
Checks auditStep(const Subject& subject, Precision precision, const Capture& capture,
                 const Expectation* atStart = nullptr);

}  // namespace pmecheck
