#pragma once

#include <optional>

#include "audit/audit.h"
#include "audit/auditor.h"
#include "audit/mesh_screen.h"
#include "audit/pairs/pair_screen.h"

namespace pmecheck::audit {

/// Tells the steps that need a full audit from those that do not. It is that audit with wide, fixed
/// allowances in place of the budgets of the direct sum and the mesh. One thread at a time may use it.
class Screen {
 public:
  Screen(const Subject& subject, Precision precision);

  /// False if the step may have a fault, or if its forces are too faint for the screen to show one.
  [[nodiscard]] bool clears(const md::Capture& capture);

  /// As auditStep().
  [[nodiscard]] verdict::Checks audit(const md::Capture& capture, const Expectation* atStart) {
    return auditStep(*subject_, auditor_, precision_, capture, atStart);
  }

 private:
  Expectation expect(const md::Capture& capture, const md::Capture& motion, md::StepKind kind);

  const Subject* subject_;
  Precision precision_;
  Auditor auditor_;
  std::optional<PairScreen> pairs_;  ///< made when first needed
  MeshScreen mesh_;
};

}  // namespace pmecheck::audit
