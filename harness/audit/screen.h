#pragma once

#include "audit/audit.h"
#include "audit/auditor.h"
#include "audit/pairs/pair_screen.h"

namespace pmecheck::audit {

/// Tells the steps that need a full audit from those that do not. It is that audit with wide, fixed
/// allowances in place of the budgets of the direct sum and the mesh. One thread at a time may use it.
class Screen {
 public:
  Screen(const Subject& subject, Precision precision);

  /// False if the step may have a fault, or if its forces are too faint for the screen to show one.
  [[nodiscard]] bool clears(const md::Capture& capture);

  /// The full audit. Throws BlowUp.
  [[nodiscard]] verdict::Checks audit(const md::Capture& capture) {
    return checkStep(*subject_, auditor_, auditor_.expect(capture.before, precision_), capture);
  }

 private:
  Expectation expect(const md::Capture& capture, md::StepKind kind);

  const Subject* subject_;
  Precision precision_;
  Auditor auditor_;
  PairScreen pairs_;
};

}  // namespace pmecheck::audit
