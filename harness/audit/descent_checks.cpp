#include "audit/descent_checks.h"

#include "audit/budgets.h"
#include "md/peak.h"

namespace pmecheck {
namespace {

/// A line search divides by differences of slopes that may share their leading six digits.
constexpr double kDecisionRounding = 1e6 * kMotionRounding;

std::span<const Vec3d> vectorOf(const State& state, int which) {
  return std::span(state.descentVectors).subspan(which * state.positions.size(), state.positions.size());
}

std::vector<double> numbersOf(const Descent& d) {
  const auto all = [](auto... values) { return std::vector{static_cast<double>(values)...}; };
  return all(d.move.keepsAsBest, d.move.restarts, d.move.startsLine, d.move.fromBest, d.move.beta,
             d.move.gamma, d.move.length, d.ending, d.isSteepest, d.steepestLeft, d.failures, d.stride,
             d.lastSteepestEnergy, d.best.step, d.best.energy, d.best.square, d.line.number, d.line.firstStep,
             d.line.extensions, d.line.firstSlope, d.line.bestSlope, d.line.bestAt, d.line.trialAt,
             d.line.bound, d.lastRestart, d.lastGain, d.restartCurvature);
}

void compareSums(const Comparer& comparer, const Rules& rules, double forceError, const Capture& expected,
                 const Capture& actual) {
  const double strongest = longest(expected.forces[kAppliedForces]);
  const double each = 2 * forceError + kMotionRounding * strongest;
  for (const auto& [total, vectors] :
       {std::pair{kForceSquared, vectorOf(expected.after, kForce)},
        {kForceOnDirection, vectorOf(expected.before, kDirection)},
        {kForceOnLineStart, vectorOf(expected.before, kLineStartForce)},
        {kForceOnRestartDirection, vectorOf(expected.before, kRestartDirection)},
        {kForceOnRestartChange, vectorOf(expected.before, kRestartChange)}}) {
    comparer.compare(Field::number("minimiser", "sum over atoms", expected.frame.totals[total],
                                   each * sumOfLengths(vectors) + totalFloor(rules)),
                     actual.frame.totals[total]);
  }
  comparer.compare(Field::number("minimiser", "largest force", forceOfPeak(expected.frame.peak),
                                 forceError + 0x1p-23 * strongest),
                   forceOfPeak(actual.frame.peak));
}

}  // namespace

double compareDescent(const Comparer& comparer, const Rules& rules, double forceError,
                      const Capture& expected, const Capture& actual) {
  compareSums(comparer, rules, forceError, expected, actual);

  const Descent& before = expected.before.descent;
  const double gain = std::abs(before.line.bestSlope * before.move.length);
  const double relative =
      kDecisionRounding +
      (before.move.fromBest && gain > 0 ? potentialRounding(rules, actual.frame) / gain : 0);
  Field decisions{"minimiser", "decision", Field::Items::numbers, numbersOf(expected.after.descent), {},
                  {},          0};
  for (const double value : decisions.values) {
    decisions.noise.push_back(relative * std::abs(value));
  }
  comparer.compare(decisions, numbersOf(actual.after.descent));

  const Move& move = actual.after.descent.move;
  const double error =
      forceError +
      kMotionRounding * (std::abs(move.beta) * longest(vectorOf(expected.before, kDirection)) +
                         std::abs(move.gamma) * longest(vectorOf(expected.before, kRestartDirection)));
  for (int which = 0; which < kDescentVectors; ++which) {
    comparer.compare(
        Field::atoms("minimiser", "stored vector", vectorOf(expected.after, which), error, kMotionRounding),
        flatten(vectorOf(actual.after, which)));
  }
  return 2 * error * std::abs(move.length);
}

}  // namespace pmecheck
