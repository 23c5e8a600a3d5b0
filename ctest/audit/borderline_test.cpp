#include <gmock/gmock.h>

#include <utility>

#include "audit/frames/expected_frame.h"
#include "audit/frames/frame_audit.h"
#include "cases/case.h"
#include "formats/amber/sander_settings.h"

namespace pmecheck::test {
namespace {

TEST(Borderline, EachTermOfAPairOnTheCutoffMayBeLeftOutWhole) {
  const cases::Inputs inputs = cases::selectCases({{}, {"water_tip3p"}}).front().readInputs();
  const Frame start = formats::frameOf(inputs.restart);
  const Cell cell = Cell::from(start.box);
  const auto fromFirstOxygen = [&](int atom) {
    return audit::nearestImage(cell, start.positions[0] - start.positions[atom]);
  };
  int oxygen = 3;
  while (std::abs(norm(fromFirstOxygen(oxygen)) - 7.5) > 0.5) {
    oxygen += 3;
  }
  const Vec3d d = fromFirstOxygen(oxygen);
  pmecheck::Setup setup{inputs.subject.topology, inputs.protocol};
  setup.protocol.cutoff = norm(d) * (1 + 1e-15);
  const audit::ForceField field(setup, cell, kAmberConventions, {});

  const auto verdictWithout = [&](const Vec3d& force) {
    std::optional<Frame> frame = Frame{.box = start.box,
                                       .positions = start.positions,
                                       .forces = field.expect(start.box, start.positions).forces};
    frame->forces[0] -= force;
    frame->forces[oxygen] += force;
    return audit::auditFrames(setup, {}, [&] { return std::exchange(frame, {}); }).judgement.verdict;
  };
  const Vec3d whole = field.pairForce(0, oxygen, d);
  const Vec3d vdw = field.lennardJonesForce(0, oxygen, d);
  for (const Vec3d& force : {Vec3d{}, whole, vdw, whole - vdw}) {
    EXPECT_EQ(verdictWithout(force), verdict::Verdict::pass) << norm(force);
  }
  EXPECT_EQ(verdictWithout(vdw * 0.5), verdict::Verdict::fail);
}

}  // namespace
}  // namespace pmecheck::test
