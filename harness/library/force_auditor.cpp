#include <fmt/format.h>

#include "base/errors.h"
#include "engines/audited/given_frames.h"
#include "pmecheck/audit.h"

namespace pmecheck {

struct ForceAuditor::State {
  engines::GivenFramesAuditor auditor;
  bool isDouble;
};

ForceAuditor::ForceAuditor(const std::string& mdin, const std::string& prmtop,
                           const ForceAuditSettings& settings)
    : state_(std::make_shared<State>(
          State{{mdin, prmtop, settings.restraints, settings.like}, settings.isDouble})) {}

ForceVerdict ForceAuditor::check(const std::vector<ForceFrame>& frames) const {
  std::size_t next = 0;
  const FrameSource source = [&]() -> std::optional<Frame> {
    if (next == frames.size()) {
      return {};
    }
    const ForceFrame& given = frames[next];
    if (given.forces.empty() || given.forces.size() != given.positions.size() ||
        given.forces.size() % 3 != 0) {
      throw InputError(
          fmt::format("frame {} needs three coordinates and three components of force for each atom", next));
    }
    Frame frame{.step = static_cast<int>(next++),
                .positions = vectorsOf(given.positions),
                .forces = vectorsOf(given.forces)};
    const std::vector<Vec3d> box = vectorsOf(given.box);
    turnIntoBox({box[0], box[1], box[2]}, frame);
    return frame;
  };
  const verdict::Judgement judgement =
      state_->auditor.audit(source, state_->auditor.engine().arithmetic(state_->isDouble)).judgement;
  ForceVerdict result{verdict::hasPassed(judgement.verdict), {}, judgement.reason};
  if (const verdict::Check* const failure = judgement.firstFailure()) {
    result.stage = failure->stage;
    for (std::size_t k = 1; k < failure->findings.size(); ++k) {
      result.report += "\n" + failure->findings[k];
    }
  }
  return result;
}

}  // namespace pmecheck
