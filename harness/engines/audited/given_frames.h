#pragma once

#include "audit/frames/frame_audit.h"
#include "engines/engine.h"
#include "formats/amber/mdin.h"

namespace pmecheck::engines {

/// Judges the forces in frames that any program made from an mdin and a prmtop.
class GivenFramesAuditor {
 public:
  /// `like` is the kind of engine whose conventions hold. `restraints` has the positions that ntr=1 holds.
  /// Throws InputError.
  GivenFramesAuditor(const Path& mdin, const Path& prmtop, Path restraints, std::string_view like);

  [[nodiscard]] const Engine& engine() const { return *engine_; }
  [[nodiscard]] double timeStep() const { return mdin_.dt; }

  /// Throws InputError.
  [[nodiscard]] audit::FrameAudit audit(const FrameSource& frames, const Arithmetic& arithmetic) const;

 private:
  const Engine* engine_;
  formats::Mdin mdin_;
  System system_;
  Path restraints_;
};

}  // namespace pmecheck::engines
