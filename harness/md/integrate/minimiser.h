#pragma once

#include <cstdint>

#include "md/runtime/parameters.h"
#include "md/runtime/totals.h"

// The decisions of sander's minimisers: steepest descent with an adaptive step, and conjugate gradients
// with Beale's restarts and a cubic line search (Powell, Math. Program. 12, 241). They need only the
// energy and a few sums, and say how the vectors are to change.

namespace pmecheck::md {

enum MinimiserVector : std::uint8_t {
  kForce,
  kDirection,
  kBestPosition,
  kBestForce,
  kLineStartForce,
  kRestartDirection,
  kRestartChange,  ///< of the force, along the line before the last restart
  kMinimiserVectors,
};

// NOLINTNEXTLINE(performance-enum-size): a narrower one would leave unwritten padding in every StepRecord
enum class Ending : std::uint64_t { goesOn, converged, outOfSteps, stuck };

/// How the vectors change after an evaluation, in this order.
struct Move {
  bool keepsAsBest = false;
  bool restarts = false;    ///< the old direction becomes the restart direction
  bool startsLine = false;  ///< direction = best force + beta direction + gamma restart direction
  bool fromBest = false;    ///< length is along the direction from the best position, not the force from here
  double beta = 0;
  double gamma = 0;
  double length = 0;
};

struct MinimiserState {
  Move move;
  Ending ending = Ending::goesOn;
  bool isSteepest = false;
  int steepestLeft = 0;
  int failures = 0;
  double stepSize = 0;  ///< of steepest descent, in Å over all atoms
  double lastSteepestEnergy = 0;

  /// The lowest point so far, and its force's products.
  struct Best {
    int step = 0;
    double energy = 0;
    double square = 0;
    double onLineStart = 0;
    double onRestartDirection = 0;
    double onRestartChange = 0;
  } best;

  /// Slopes are dE/dt at t directions along the line.
  struct Line {
    int number = 0;
    int firstStep = 0;
    int extensions = 0;  ///< granted because the next direction would not lead downhill
    double firstEnergy = 0;
    double firstSlope = 0;
    double bestSlope = 0;
    double bestAt = 0;
    double trialAt = 0;
    double bound = 0;  ///< of the bracket, or negative while there is none
    double curvature = 0;
  } line;

  int lastRestart = 0;  ///< a line's number, or 0 while the direction is the force
  int lastGain = 0;
  double restartCurvature = 0;
};

/// One turn of the minimiser.
class Minimiser {
 public:
  PMECHECK_SHARED Minimiser(const Parameters& params, MinimiserState& state, int step)
      : params_(&params), state_(&state), step_(step) {}

  PMECHECK_SHARED void plan(double energy, const Totals& totals) {
    MinimiserState& d = *state_;
    const double lastLength = d.move.length;
    d.move = {};
    if (d.ending != Ending::goesOn) {
      return;
    }
    const MinimiserState::Best here{step_,
                                    energy,
                                    totals[kForceSquared],
                                    totals[kForceOnLineStart],
                                    totals[kForceOnRestartDirection],
                                    totals[kForceOnRestartChange]};
    if (step_ > 1 && step_ % params_->minimisation.refreshInterval == 0) {
      takeSteepestSteps();
    }
    if (d.isSteepest && d.steepestLeft > 0) {
      stepAlongForce(here);
    } else if (d.isSteepest || step_ == 1) {
      startConjugate(here);
    } else {
      searchLine(here, -totals[kForceOnDirection], lastLength);
    }
  }

 private:
  static constexpr int kRefreshSteps = 4;
  static constexpr int kMostFailures = 4;
  static constexpr int kMostTriesOnLine = 10;
  static constexpr int kMostLinesWithoutGain = 4;
  static constexpr double kShortestStep = 1e-5;
  /// Powell's bound on what is left of a slope, and on the overlap of successive forces.
  static constexpr double kSlack = 0.2;

  PMECHECK_SHARED void takeSteepestSteps() {
    if (!state_->isSteepest) {
      state_->isSteepest = true;
      state_->steepestLeft = kRefreshSteps;
    }
  }

  PMECHECK_SHARED void keep(const MinimiserState::Best& here) {
    state_->best = here;
    state_->move.keepsAsBest = true;
  }

  /// The atoms then stay where they were evaluated.
  PMECHECK_SHARED bool ends(const MinimiserState::Best& here, bool mayConverge) {
    const double goal = params_->minimisation.goal;
    if (mayConverge && here.square <= goal * goal * params_->degreesOfFreedom) {
      state_->ending = Ending::converged;
    } else if (step_ >= params_->lastStep) {
      state_->ending = Ending::outOfSteps;
    }
    return state_->ending != Ending::goesOn;
  }

  PMECHECK_SHARED void stepAlongForce(const MinimiserState::Best& here) {
    MinimiserState& d = *state_;
    --d.steepestLeft;
    d.stepSize = d.stepSize <= kShortestStep / 10 ? kShortestStep : d.stepSize;
    d.stepSize *= here.energy + params_->decisionBias < d.lastSteepestEnergy ? 1.2 : 0.5;
    d.lastSteepestEnergy = here.energy;
    if (!ends(here, true)) {
      d.move.length = d.stepSize / std::sqrt(here.square);
    }
  }

  /// The first line aims 1 kcal/mol lower.
  PMECHECK_SHARED void startConjugate(const MinimiserState::Best& here) {
    MinimiserState& d = *state_;
    d.isSteepest = false;
    d.lastRestart = d.line.number = 0;
    keep(here);
    if (!ends(here, true)) {
      d.line.bestAt = 1 / here.square;
      startLine(-here.square, 1);
    }
  }

  PMECHECK_SHARED void startLine(double slope, double expectedGain) {
    MinimiserState& d = *state_;
    d.move.startsLine = true;
    const double length = std::fmin(d.line.bestAt, std::abs(expectedGain / slope));
    d.line = {.number = d.line.number + 1,
              .firstStep = step_,
              .firstEnergy = d.best.energy,
              .firstSlope = slope,
              .bestSlope = slope,
              .bestAt = kShortestStep,
              .bound = -1};
    slope < 0 ? tryLength(length) : giveUp();
  }

  PMECHECK_SHARED void tryLength(double length) {
    MinimiserState& d = *state_;
    d.stepSize = d.line.trialAt = d.line.bestAt + length;
    d.move.fromBest = true;
    d.move.length = length;
    // Shorter than this, no atom would move.
    if (!(length * length * d.best.square > 1e-28)) {
      giveUp();
    }
  }

  PMECHECK_SHARED void giveUp() {
    MinimiserState& d = *state_;
    d.move.fromBest = true;
    d.move.length = 0;
    takeSteepestSteps();
    if (++d.failures > kMostFailures) {
      d.ending = Ending::stuck;
    }
  }

  PMECHECK_SHARED void searchLine(const MinimiserState::Best& here, double slope, double length) {
    MinimiserState& d = *state_;
    MinimiserState::Line& line = d.line;
    const double rise = here.energy - d.best.energy;
    const double judged = rise + params_->decisionBias;
    const bool isBest = judged < 0 || (judged == 0 && slope / line.bestSlope >= -1);
    if (isBest) {
      keep(here);
    }
    if (ends(here, judged <= 0)) {
      return;
    }
    // The curvature, at the better of the two points, of the cubic through both.
    const double cubic = rise == 0 ? 0 : 2 * (2 * rise / length - slope - line.bestSlope) / length;
    line.curvature = (slope - line.bestSlope) / length + (isBest ? -cubic : cubic);
    if (isBest) {
      line.bound = line.bestSlope * slope <= 0 ? line.bestAt : line.bound;
      line.bestAt = line.trialAt;
      line.bestSlope = slope;
    } else {
      line.bound = line.trialAt;
    }
    const bool isFlat = step_ > line.firstStep + 1 && std::abs(line.bestSlope / line.firstSlope) <= kSlack;
    line.bestSlope == 0 || isFlat ? turn() : interpolate();
  }

  PMECHECK_SHARED void interpolate() {
    const MinimiserState::Line& line = state_->line;
    const double reach = line.bound < -0.5 ? 9 * line.bestAt : (line.bound - line.bestAt) / 2;
    const double slopeThere = line.bestSlope + reach * line.curvature;
    if (step_ >= state_->best.step + kMostTriesOnLine) {
      giveUp();
    } else {
      tryLength(line.bestSlope * slopeThere < 0 ? -line.bestSlope / line.curvature : reach);
    }
  }

  /// Chooses the next direction.
  PMECHECK_SHARED void turn() {
    MinimiserState& d = *state_;
    MinimiserState::Line& line = d.line;
    const MinimiserState::Best& best = d.best;
    const double curvature = line.bestSlope - line.firstSlope;
    const double beta = PMECHECK_INJECT(conjugateBeta, (best.square - best.onLineStart) / curvature);
    const double limit = kSlack * best.square;
    if (std::abs(beta * line.bestSlope) > limit && ++line.extensions == 1) {
      interpolate();
      return;
    }
    d.lastGain = best.energy < line.firstEnergy ? line.number : d.lastGain;
    if (line.number >= d.lastGain + kMostLinesWithoutGain) {
      giveUp();
      return;
    }
    const double gamma = d.lastRestart == 0 ? 0 : best.onRestartChange / d.restartCurvature;
    if (line.extensions > 1) {
      d.lastRestart = 0;
    } else if (d.lastRestart == 0 || line.number - d.lastRestart >= 3 * params_->atomCount ||
               std::abs(best.onLineStart) >= limit ||
               std::abs(beta * line.bestSlope - gamma * best.onRestartDirection) >= limit) {
      d.restartCurvature = curvature;
      d.lastRestart = line.number;
      d.move.restarts = true;
      d.move.beta = beta;
    } else {
      d.move.beta = beta;
      d.move.gamma = gamma;
    }
    startLine(d.move.beta * line.bestSlope - d.move.gamma * best.onRestartDirection - best.square,
              line.bestAt * line.firstSlope);
  }

  const Parameters* params_;
  MinimiserState* state_;
  int step_;
};

}  // namespace pmecheck::md
