#pragma once

#include "audit/expectation.h"
#include "verdict/reference.h"

namespace pmecheck::audit {

/// A system with its settings and its start.
struct Subject {
  System topology;
  md::Model model;
  md::State start;
};

/// The host's own results at the start, in double: the stages, and one whole step of each kind.
struct Baseline {
  Expectation expectation;
  std::vector<verdict::Field> digests;

  explicit Baseline(const Subject& subject);

  /// The auditor shares its formulas with the devices, so it must match the reference before it
  /// may judge them.
  [[nodiscard]] verdict::Checks compareWith(const System& topology,
                                            const verdict::Reference& reference) const;
};

/// Checks the device's stages at the start.
verdict::Checks checkStages(const Subject& subject, Precision precision, const Expectation& expectation,
                            const md::Stages& stages);

inline md::StepKind kindOf(const md::Model& model, const md::Capture& capture) {
  return md::StepKind::of(model.params, capture.before.scalars.step, capture.before.scalars.phase);
}

class Auditor;

/// Checks all that the device made of one step, given what its forces should be and what Auditor::integrate()
/// makes of it.
verdict::Checks checkStep(const Subject& subject, const Expectation& expectation, const md::Capture& motion,
                          const md::Capture& capture);

/// Recomputes one step from the device's own input, and checks all that the device made of it. What is
/// expected at the start serves again for a step with the same positions. Throws BlowUp.
verdict::Checks auditStep(const Subject& subject, Auditor& auditor, Precision precision,
                          const md::Capture& capture, const Expectation* atStart = nullptr);
verdict::Checks auditStep(const Subject& subject, Precision precision, const md::Capture& capture);

}  // namespace pmecheck::audit
