#include <pmecheck/gtest.h>

#include <cmath>

namespace {

constexpr double kEdge = 20;

/// Stands for your engine: the Lennard-Jones forces of three argon atoms, in a box far larger than they span.
pmecheck::ForceFrame computeForces(double repulsion, double attraction) {
  pmecheck::ForceFrame frame{
      {kEdge, 0, 0, 0, kEdge, 0, 0, 0, kEdge}, {1, 1, 1, 4.6, 1.5, 1, 2, 4.4, 2.2}, std::vector<double>(9)};
  const std::vector<double>& x = frame.positions;
  for (std::size_t i = 0; i < x.size(); i += 3) {
    for (std::size_t j = 0; j < i; j += 3) {
      const double r = std::hypot(x[i] - x[j], x[i + 1] - x[j + 1], x[i + 2] - x[j + 2]);
      const double forceOverR = 12 * repulsion * std::pow(r, -14) - 6 * attraction * std::pow(r, -8);
      for (std::size_t axis = 0; axis < 3; ++axis) {
        frame.forces[i + axis] += forceOverR * (x[i + axis] - x[j + axis]);
        frame.forces[j + axis] -= forceOverR * (x[i + axis] - x[j + axis]);
      }
    }
  }
  return frame;
}

pmecheck::ForceAuditor auditor() { return {INPUTS "/argon.mdin", INPUTS "/argon.prmtop", {"amber", true}}; }

TEST(MyEngine, HasRightForces) {
  EXPECT_THAT(computeForces(2.3e6, 1.5e3), pmecheck::HasRightForces(auditor()));
}

TEST(MyEngine, WouldBeToldTheTermAndTheAtom) {
  testing::StringMatchResultListener message;
  EXPECT_FALSE(testing::ExplainMatchResult(pmecheck::HasRightForces(auditor()),
                                           computeForces(2.3e6 * 1.000001, 1.5e3 * 1.000001), &message));
  EXPECT_THAT(message.str(), testing::HasSubstr("Lennard-Jones is off by a constant factor, 1 + 1e-06"));
  EXPECT_THAT(message.str(), testing::HasSubstr("AR of AR 1 (atom 1)"));
}

}  // namespace
