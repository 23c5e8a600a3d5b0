#pragma once

#include <optional>
#include <string>
#include <vector>

#include "system/arithmetic.h"
#include "system/conventions.h"
#include "system/couplings.h"
#include "system/setup.h"
#include "verdict/verdict.h"

namespace pmecheck::audit {

/// What is known of the engine that wrote some frames.
struct EngineTraits {
  /// Where there are several, the first frame tells which hold.
  std::vector<Conventions> conventions{kAmberConventions};
  Arithmetic arithmetic;
  /// What the protocol's `other` couplings are. They need every frame of the run.
  std::optional<Couplings> couplings;
};

struct FrameAudit {
  verdict::Judgement judgement;
  int stepsRun = 0;
  int stepsAudited = 0;
};

/// Recomputes each frame's forces and energies in double, and each step from one frame to the next. If the
/// setup has a start, the frames must be those of the whole run that it asks for; otherwise they may be any.
/// Throws InputError for frames that do not belong to the system, or that end early.
FrameAudit auditFrames(const Setup& setup, const EngineTraits& traits, const FrameSource& frames);

}  // namespace pmecheck::audit
