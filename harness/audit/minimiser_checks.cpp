#include "audit/minimiser_checks.h"

#include "audit/budgets.h"
#include "md/integrate/largest_force.h"

namespace pmecheck::audit {
namespace {

/// A line search divides by differences of slopes that may share their leading six digits.
constexpr double kDecisionRounding = 1e6 * kMotionRounding;

std::span<const Vec3d> vectorOf(const md::State& state, int which) {
  return std::span(state.minimiserVectors).subspan(which * state.positions.size(), state.positions.size());
}

std::vector<double> numbersOf(const md::MinimiserState& d) {
  const auto all = [](auto... values) { return std::vector{static_cast<double>(values)...}; };
  return all(d.move.keepsAsBest, d.move.restarts, d.move.startsLine, d.move.fromBest, d.move.beta,
             d.move.gamma, d.move.length, d.ending, d.isSteepest, d.steepestLeft, d.failures, d.stepSize,
             d.lastSteepestEnergy, d.best.step, d.best.energy, d.best.square, d.line.number, d.line.firstStep,
             d.line.extensions, d.line.firstSlope, d.line.bestSlope, d.line.bestAt, d.line.trialAt,
             d.line.bound, d.lastRestart, d.lastGain, d.restartCurvature);
}

void compareSums(const verdict::Comparer& comparer, const md::Parameters& params, double forceError,
                 const md::Capture& expected, const md::Capture& actual) {
  const double strongest = longest(expected.forces[md::kAppliedForces]);
  const double each = 2 * forceError + kMotionRounding * strongest;
  for (const auto& [total, vectors] :
       {std::pair{md::kForceSquared, vectorOf(expected.after, md::kForce)},
        {md::kForceOnDirection, vectorOf(expected.before, md::kDirection)},
        {md::kForceOnLineStart, vectorOf(expected.before, md::kLineStartForce)},
        {md::kForceOnRestartDirection, vectorOf(expected.before, md::kRestartDirection)},
        {md::kForceOnRestartChange, vectorOf(expected.before, md::kRestartChange)}}) {
    comparer.compare(verdict::Field::number("minimiser", "sum over atoms", expected.record.totals[total],
                                            each * sumOfLengths(vectors) + totalFloor(params)),
                     actual.record.totals[total]);
  }
  comparer.compare(
      verdict::Field::number("minimiser", "largest force", md::unpackForce(expected.record.largestForce),
                             forceError + 0x1p-23 * strongest),
      md::unpackForce(actual.record.largestForce));
}

}  // namespace

double compareMinimiser(const verdict::Comparer& comparer, const md::Parameters& params, double forceError,
                        const md::Capture& expected, const md::Capture& actual) {
  compareSums(comparer, params, forceError, expected, actual);

  const md::MinimiserState& before = expected.before.minimiser;
  const double gain = std::abs(before.line.bestSlope * before.move.length);
  const double relative =
      kDecisionRounding +
      (before.move.fromBest && gain > 0 ? potentialRounding(params, actual.record) / gain : 0);
  verdict::Field decisions{
      "minimiser", "decision", verdict::Field::Items::numbers, numbersOf(expected.after.minimiser), {},
      {},          0};
  for (const double value : decisions.values) {
    decisions.noise.push_back(relative * std::abs(value));
  }
  comparer.compare(decisions, numbersOf(actual.after.minimiser));

  const md::Move& move = actual.after.minimiser.move;
  const double error =
      forceError +
      kMotionRounding * (std::abs(move.beta) * longest(vectorOf(expected.before, md::kDirection)) +
                         std::abs(move.gamma) * longest(vectorOf(expected.before, md::kRestartDirection)));
  for (int which = 0; which < md::kMinimiserVectors; ++which) {
    comparer.compare(verdict::Field::atoms("minimiser", "stored vector", vectorOf(expected.after, which),
                                           error, kMotionRounding),
                     verdict::flatten(vectorOf(actual.after, which)));
  }
  return 2 * error * std::abs(move.length);
}

}  // namespace pmecheck::audit
