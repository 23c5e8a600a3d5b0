#include <algorithm>
#include <cmath>
#include <utility>

#include "diff/judge/step_excesses.h"

// What besides a fault may carry a difference beyond its allowance: random numbers, solvers, insertions.

namespace pmecheck::diff {
namespace {

/// A solver that stops one iteration sooner errs by its tolerance, which may be this many allowances.
constexpr double kFailFactorOfSolver = 100;
/// ps, a little below 2 fs.
constexpr double kUsualTimeStep = 0.0015;
/// A draw shows by the second printed step, or within this many steps.
constexpr std::int64_t kStepsToShowDraw = 10;
/// Other random numbers set two runs at least this far apart in one step, and rounding in double does not.
constexpr double kSlightestDraw = 1e-7;

}  // namespace

/// Why a difference of `ratio` allowances may be no fault; or nothing.
std::string Divergence::excuseFor(const Pair& pair, const PrintedStep& frame, const RunInfo& run,
                                  double ratio) const {
  if (contrast_.ranks && sizes_.energy > kLongestSum * roundoff_.longSum) {
    return "a sum in float over so many atoms loses more digits on fewer ranks";
  }
  if (frame.isStart && dependsOnPositionsAlone(pair.role)) {
    return "";
  }
  if (!history_.events.empty() && (!frame.isStart || pair.role == Role::other)) {
    return history_.events + " may magnify any difference";
  }
  if (frame.conditions && !frame.conditions->solver.empty() && contrast_.any() &&
      (ratio < kFailFactorOfSolver || (frame.isStart && pair.role == Role::pressure))) {
    return frame.conditions->solver + " solves only to a tolerance";
  }
  if ((pair.role == Role::pressure || pair.role == Role::virial) && run.constrainedTimeStep > 0 &&
      run.constrainedTimeStep < kUsualTimeStep && ratio < kFailFactorOfUnknown) {
    return "constraints magnify rounding in the virial at a short time step";
  }
  return pair.role == Role::other && contrast_.ranks ? "a quantity of unknown meaning may depend on the ranks"
                                                     : "";
}

void Divergence::excuseSingleTerm(const PrintedStep& frame, const RunInfo& run, StepExcesses& excesses) {
  LargestExcess& single = excesses.worst[Limit::singleTerm];
  if (single.pair == nullptr || (excesses.differing == 1 && isMainEnergy(single.pair->role))) {
    return;
  }
  if (const std::string excuse = excuseFor(*single.pair, frame, run, 1); !excuse.empty()) {
    history_.excuse = history_.excuse.empty() ? excuse : history_.excuse;
    excesses.worst[Limit::doubtful] = std::exchange(single, {});
  }
}

void Divergence::noteDraw(const PrintedStep& frame, const RunConditions& stated,
                          const StepExcesses& excesses) {
  const LargestExcess& doubtful = excesses.worst[Limit::doubtful];
  const bool movesAtoms = contrast_.ranks && !stated.positions.empty();
  const bool setsVelocities = !stated.velocities.empty() && (contrast_.ranks || stated.isSeededByPositions);
  const bool addsNoise = contrast_.any() && !stated.noise.empty();
  const bool isOfPositions = (stepsInSegment_ == 0 || frame.isMinimising) && excesses.hasWrongPositions;
  const bool appears = doubtful.pair != nullptr ||
                       excesses.separation > std::max({kUnseenGrowth * separationBefore_, kSlightestDraw,
                                                       kScatter * excesses.resolution});
  if (appears && !isOfPositions && (setsVelocities || addsNoise)) {
    history_.draw = setsVelocities ? stated.velocities : stated.noise;
  } else if (appears && movesAtoms) {
    history_.draw = stated.positions;
    history_.events = isOfPositions ? stated.positions : history_.events;
  }
}

/// A draw explains a difference only if that appears at once, and was not there before the draw.
void Divergence::followStream(const PrintedStep& frame, const RunInfo& run, StepExcesses& excesses) {
  const LargestExcess& doubtful = excesses.worst[Limit::doubtful];
  const std::string& draw = history_.draw;
  const bool isEarly = stepsInSegment_ < 2 || frame.step - firstStep_ <= kStepsToShowDraw;
  if (frame.conditions && isEarly && draw.empty() && !history_.stream && !history_.first[Limit::doubtful]) {
    noteDraw(frame, *frame.conditions, excesses);
  }
  if (draw.empty() || history_.stream || doubtful.pair == nullptr ||
      (!isEarly && (excesses.worst[Limit::singleTerm].pair != nullptr ||
                    excesses.separation > kHardestCollision * history_.separation))) {
    return;
  }
  history_.stream = placeOf(frame, run, terms_, *doubtful.pair, doubtful.allowed);
  const LargestExcess different = excesses.worst[Limit::different];
  excesses.worst = {};
  excesses.worst[Limit::different] = different;
  history_.separation = std::max(history_.separation, 1.0);
  history_.excuse.clear();
}

void Divergence::checkRandomness(const PrintedStep& frame, const RunInfo& run, std::span<const Pair> pairs,
                                 bool isFirstExcess) {
  const std::optional<Excess>& onset = history_.onset();
  const double spread = std::sqrt(sizes_.thermal() + 1) / run.energyUnit;
  if (const Pair* total = firstOf(pairs, Role::total)) {
    if (onset && history_.steps < onset->frame + 4 && totalDifference_) {
      history_.heat = std::max(history_.heat, std::abs(total->difference() - *totalDifference_) / spread);
    }
    totalDifference_ = total->difference();
  }
  if (const Pair* kinetic = firstOf(pairs, Role::kinetic);
      kinetic != nullptr && frame.isStart && frame.step == 0) {
    history_.startsWithOtherVelocities = std::abs(kinetic->difference()) > 0.01 * spread;
  }
  if (const Pair* volume = firstOf(pairs, Role::volume)) {
    const std::pair now(volume->saved->number.value, volume->fresh->number.value);
    if (isFirstExcess && volumes_) {
      const double step = 100 * printingGap(volume->saved->number, volume->fresh->number);
      const double savedMove = std::abs(now.first - volumes_->first);
      const double freshMove = std::abs(now.second - volumes_->second);
      const std::optional<Excess>& earlier = history_.first[Limit::different];
      history_.hasSplitDecision = std::min(savedMove, freshMove) == 0 &&
                                  std::max(savedMove, freshMove) > step && history_.separation > 0 &&
                                  earlier && earlier->frame < history_.steps;
    }
    volumes_ = now;
  }
}

}  // namespace pmecheck::diff
