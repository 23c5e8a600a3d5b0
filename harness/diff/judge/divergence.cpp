#include "diff/judge/divergence.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace pmecheck::diff {
namespace {

/// Per step of a minimiser, whose line search magnifies differences.
constexpr double kSearchRate = 0.25;

/// Unrelated runs stay within this many spreads of each other.
constexpr double kUnrelated = 15;
/// The largest separation that is by itself a sign of rounding.
constexpr double kRoundingSeparation = 1e-3;
/// Minimisations within this separation have found the same minimum.
constexpr double kSameMinimum = 0.1;
/// After this many steps a near tie in a line search may have gone either way.
constexpr double kReproducibleSearchSteps = 10;
/// A step must have this many terms for one to stand out from the rest.
constexpr std::size_t kFewestTerms = 5;
/// This many printed steps show how far apart those between them are.
constexpr std::size_t kFairGrowthSample = 8;
/// A term whose meaning is unknown may be a small remainder, and must be further off to be wrong.
constexpr double kFailFactorOfUnknown = 10;

/// Two runs are no longer one from this separation on.
constexpr double kPartedSeparation = 0.01;
/// A solver that stops one iteration sooner errs by its tolerance, which may be this many allowances.
constexpr double kFailFactorOfSolver = 100;
/// A hard collision in a thin gas may magnify a separation by this much at once.
constexpr double kHardestCollision = 1000;
constexpr std::size_t kFairRateSample = 3;
/// ps, a little below 2 fs.
constexpr double kUsualTimeStep = 0.0015;
/// A draw shows by the second printed step, or within this many steps.
constexpr std::int64_t kStepsToShowDraw = 10;
/// Other random numbers set two runs at least this far apart in one step, and rounding in double does not.
constexpr double kSlightestDraw = 1e-7;

}  // namespace

/// Of one step. A part names the cause better than a sum does, so it goes first.
struct Divergence::LargestExcess {
  const Pair* pair = nullptr;
  double ratio = 0;
  double allowed = 0;

  void offer(const Pair& candidate, double difference, double limit) {
    const auto weight = [](Role role) { return role <= Role::nonbonded || role == Role::kinetic ? 10 : 1; };
    if (difference > limit &&
        (pair == nullptr || difference / limit * weight(candidate.role) > ratio * weight(pair->role))) {
      *this = {&candidate, difference / limit, limit};
    }
  }
};

struct Divergence::StepExcesses {
  ByLimit<LargestExcess> worst;
  /// How many terms are beyond what rounding does by itself.
  int moved = 0;
  int differing = 0;  ///< beyond the printed digits
  double separation = 0;
  double resolution = kUnrelated;
  std::optional<double> ofEnergies;  ///< the largest separation that they show, or that their digits may hide
  bool hasWrongHeat = false;
  bool hasWrongPositions = false;  ///< a term that depends on them alone is beyond its allowance
};

Divergence::Divergence(const Terms& terms, const Roundoff& roundoff, Contrast contrast)
    : terms_(terms), roundoff_(roundoff), contrast_(contrast), allowedSeparation_(roundoff.initialSeparation) {}

bool Divergence::areTogether() const { return allowedSeparation_ < 0.1 && history_.separation < kPartedSeparation; }

void Divergence::beginSegment(const PrintedStep& frame) {
  segment_ = frame.segment;
  stepsInSegment_ = 0;
  firstStep_ = frame.step;
  sums_ = {};
  for (TermState& state : states_) {
    state.last.reset();
  }
  // The energy at a minimum goes with the square of a displacement.
  if (const double displacement = std::sqrt(std::exchange(minimumSeparation_, 0)); displacement > history_.separation) {
    history_.separation = std::min(displacement, 1.0);
    isExcused_ = true;
  }
  separationBefore_ = history_.separation;
}

/// Chaos grows from the separation that was seen, not from the largest that was allowed.
void Divergence::growAllowedSeparation(const PrintedStep& frame, const RunInfo& run) {
  const double bound = boundOnSeparation(history_.separation, resolution_, roundoff_.initialSeparation);
  if (std::exchange(isExcused_, false) || history_.stream || (rate_.isMeasured() && history_.separation > kPartedSeparation)) {
    allowedSeparation_ = std::max(allowedSeparation_, bound);
  }
  if (history_.steps > 0 && !frame.isMinimising && !run.isExcerpt) {
    allowedSeparation_ = std::min(allowedSeparation_, bound);
  }
  const double span = frame.elapsed >= elapsed_ ? frame.elapsed - elapsed_ : frame.elapsed;
  elapsed_ = frame.elapsed;
  const auto grown = [&](double rate) {
    return std::min(allowedSeparation_ * std::exp(span * rate), std::max(kUnrelated, roundoff_.initialSeparation));
  };
  possibleSeparation_ = frame.isMinimising || rate_.possible() == 0 ? 0 : std::max(grown(rate_.possible()), std::min(kHardestCollision * history_.separation, kUnrelated));
  allowedSeparation_ = grown(frame.isMinimising ? kSearchRate : rate_.allowed());
  // Chaos that has stayed below the last digit for several printed steps is too slow to do much by the next.
  if (stepsInSegment_ > kFairRateSample && !frame.isMinimising && !run.isExcerpt && !history_.first[Limit::different]) {
    possibleSeparation_ = std::max(possibleSeparation_, allowedSeparation_);
    allowedSeparation_ = std::min(allowedSeparation_, std::max(kPartedSeparation, kScatter * kHardestCollision * resolution_));
  }
}

double Divergence::sizeOf(const Pair& pair, const PrintedStep& frame, const RunInfo& run) {
  double& remembered = states_[pair.saved->term].size;
  const Number& saved = pair.saved->number;
  const double size = std::min(std::abs(saved.value), std::abs(pair.fresh->number.value));
  if (pair.role == Role::other) {
    // It may be passing through zero, but was printed with digits to spare.
    remembered = std::max({remembered, size, 1e3 * std::min(saved.unit, pair.fresh->number.unit)});
  } else {
    remembered = frame.block == Block::summary || run.isExcerpt ? std::max(remembered, size) : size;
  }
  return remembered;
}

void Divergence::examine(const Pair& pair, const PrintedStep& frame, const RunInfo& run,
                         StepExcesses& excesses) {
  const Number& saved = pair.saved->number;
  const Number& fresh = pair.fresh->number;
  const double size = sizeOf(pair, frame, run);
  const double difference = std::abs(pair.difference());
  auto& [largest, offset, last, swing] = states_[pair.saved->term];
  const bool isThermal = pair.role == Role::kinetic || (pair.role == Role::temperature && sizes_.kinetic == 0);
  const bool tracks = frame.block == Block::step && (pair.role <= Role::kinetic || isThermal);
  if (tracks && !offset) {
    offset = isThermal || run.isExcerpt ? 0 : pair.difference();
  }
  if (history_.separation > kPartedSeparation && frame.block == Block::step) {
    swing = std::max(0.98 * swing, std::abs(saved.value - last.value_or(saved.value)));
    last = saved.value;
  }
  const double gap = printingGap(saved, fresh);
  const bool isCount =
      pair.role == Role::other && saved.form == Number::Form::integer && fresh.form == saved.form;
  if (isCount) {
    excesses.worst[Limit::different].offer(pair, difference, 0.5);
    excesses.worst[Limit::otherCount].offer(pair, areTogether() ? difference : 0, 0.5);
    return;
  }
  // Forces that cancel but for rounding may be those of an unstable balance, which rounding alone then upsets.
  if (pair.role == Role::temperature && difference > gap && contrast_.any() && !frame.isMinimising && history_.events.empty() &&
      std::max(saved.value, fresh.value) < run.nearlyZero) {
    history_.events = "a start from rest";
  }
  if (dependsOnPositionsAlone(pair.role) && (size > 0 || difference > 0)) {
    havePositionsDiffered_ = havePositionsDiffered_ || difference > gap;
    history_.havePositionsStayed = !havePositionsDiffered_;
  }
  if (difference <= gap && !isThermal && pair.role != Role::potential && !(tracks && sizes_.kinetic == 0 && size > 0)) {
    return;
  }
  Allowance allowance = allowanceOf(pair.role, size, sizes_, roundoff_, run);
  allowance.fixed += gap;
  if (pair.role == Role::other && std::max({largest, std::abs(saved.value), std::abs(fresh.value)}) < run.nearlyZero) {
    history_.nearlyZero = history_.nearlyZero.value_or(pair.saved->term);
    allowance.fixed += 2 * run.nearlyZero;
  }
  // What is driven, or far from room temperature, shows by itself how far unrelated runs are apart.
  allowance.spread = std::max(allowance.spread, swing / 3);
  if (frame.block == Block::outcome && pair.role == Role::potential) {
    minimumSeparation_ = difference / allowance.spread;
  }
  if (tracks) {
    const double separation = std::abs(pair.difference() - offset.value_or(0)) / allowance.spread;
    excesses.separation = std::max(excesses.separation, separation);
    excesses.resolution = std::min(excesses.resolution, gap / allowance.spread);
    if (pair.role != Role::temperature) {
      excesses.ofEnergies = std::max({excesses.ofEnergies.value_or(0), separation, gap / allowance.spread});
    }
  }
  excesses.worst[Limit::different].offer(pair, difference, gap);
  excesses.differing += difference > gap ? 1 : 0;
  checkOrigin(pair, allowance, frame, run, excesses);
  checkGrowth(pair, allowance, frame, run, excesses);
}

/// Whether the difference has the look of chaos, however much of that there may be by now.
void Divergence::checkOrigin(const Pair& pair, const Allowance& allowance, const PrintedStep& frame,
                             const RunInfo& run, StepExcesses& excesses) {
  const double difference = std::abs(pair.difference());
  const double roundingSeparation = std::max(kRoundingSeparation, roundoff_.initialSeparation);
  if (dependsOnPositionsAlone(pair.role) && difference > allowance.at(roundingSeparation)) {
    history_.havePositionsParted = true;
  }
  excesses.moved += difference > allowance.at(roundoff_.initialSeparation) ? 1 : 0;
  if (pair.role == Role::other) {
    excesses.worst[Limit::unexplained].offer(pair, difference, allowance.at(roundoff_.initialSeparation));
  }
  if (pair.role != Role::force && !run.isExcerpt && !(pair.role == Role::other && contrast_.ranks)) {
    excesses.worst[Limit::singleTerm].offer(pair, difference,
                                            allowance.at(kScatter * roundingSeparation) + run.cutoffJump);
  }
  if (history_.steps == 0) {
    excesses.worst[Limit::partedAtStart].offer(pair, difference, allowance.at(roundingSeparation));
  } else if (isMainEnergy(pair.role) || run.isExcerpt) {
    excesses.worst[Limit::unseenGrowth].offer(
        pair, difference, allowance.at(std::max(roundingSeparation, kUnseenGrowth * history_.separation)));
  }
  if (frame.block == Block::outcome && pair.role == Role::potential && !hasPartedInDynamics_) {
    excesses.worst[Limit::otherMinimum].offer(pair, difference, allowance.at(kSameMinimum));
  }
  // A mean or a fluctuation differs by no more than the steps do, of which a few printed ones are a poor
  // sample.
  if (frame.samples > 0 && frame.step == lastStep_ && history_.steps > 0 && !run.isExcerpt) {
    const double seen =
        (history_.steps < kFairGrowthSample ? kScatter : 1) * std::max(history_.separation, resolution_);
    excesses.worst[Limit::otherSummary].offer(
        pair, difference, allowance.at(std::max(seen, roundoff_.initialSeparation)) + run.cutoffJump);
  }
}

/// Holds the difference to the separation that is allowed now.
void Divergence::checkGrowth(const Pair& pair, const Allowance& allowance, const PrintedStep& frame,
                             const RunInfo& run, StepExcesses& excesses) {
  const double difference = std::abs(pair.difference());
  if (frame.isMinimising && pair.role == Role::force && frame.elapsed > kReproducibleSearchSteps) {
    return;
  }
  const double allowed = allowance.at(allowedSeparation_);
  history_.budgetUsed =
      std::max(history_.budgetUsed,
               difference > printingGap(pair.saved->number, pair.fresh->number) ? difference / allowed : 0);
  if (difference <= allowed) {
    return;
  }
  const std::string excuse = excuseFor(pair, frame, run, difference / allowed);
  // What has a known cause and has built up is held to the limit that would otherwise be a FAIL.
  if (!excuse.empty() && contrast_.ranks && difference <= std::min(kFailFactor * allowed, allowance.at(kUnseenGrowth * history_.separation))) {
    isExcused_ = isExcused_ || pair.role != Role::other;
    return;
  }
  excesses.worst[Limit::doubtful].offer(pair, difference, allowed);
  excesses.hasWrongHeat = excesses.hasWrongHeat || pair.role == Role::temperature;
  excesses.hasWrongPositions = excesses.hasWrongPositions || dependsOnPositionsAlone(pair.role);
  if (!excuse.empty()) {
    history_.excuse = history_.excuse.empty() ? excuse : history_.excuse;
    isExcused_ = isExcused_ || pair.role != Role::other;
    return;
  }
  const double jump = pair.role == Role::nonbonded || pair.role == Role::potential || pair.role == Role::total
                          ? run.cutoffJump
                          : 0;
  const double doubt = pair.role == Role::other ? kFailFactorOfUnknown : kFailFactor;
  const double collisionFactor =
      history_.steps > 0 && allowedSeparation_ > std::max(kRoundingSeparation, roundoff_.initialSeparation)
          ? kFailFactor
          : 1;
  if (difference <= collisionFactor * doubt * allowance.at(possibleSeparation_)) {
    isExcused_ = isExcused_ || possibleSeparation_ > allowedSeparation_;
  } else if (difference > collisionFactor * doubt * allowed + jump &&
      (!frame.isMinimising || frame.elapsed <= kReproducibleSearchSteps)) {
    excesses.worst[Limit::wrong].offer(pair, difference, allowed);
    excesses.worst[Limit::wrongAtStart].offer(
        pair, frame.isStart && dependsOnPositionsAlone(pair.role) ? difference : 0, allowed);
  }
  excesses.worst[Limit::beyondUnrelated].offer(
      pair, difference, doubt * allowance.at(std::max(kUnrelated, allowedSeparation_)));
}

/// Why a difference of `ratio` allowances may be no fault; or nothing.
std::string Divergence::excuseFor(const Pair& pair, const PrintedStep& frame, const RunInfo& run, double ratio) const {
  if (frame.isStart && dependsOnPositionsAlone(pair.role)) {
    return "";
  }
  if (!history_.events.empty() && (!frame.isStart || pair.role == Role::other)) {
    return history_.events + " may magnify any difference";
  }
  if (frame.conditions && !frame.conditions->solver.empty() && contrast_.any() && (ratio < kFailFactorOfSolver || (frame.isStart && pair.role == Role::pressure))) {
    return frame.conditions->solver + " solves only to a tolerance";
  }
  if ((pair.role == Role::pressure || pair.role == Role::virial) && run.constrainedTimeStep > 0 &&
      run.constrainedTimeStep < kUsualTimeStep && ratio < kFailFactorOfUnknown) {
    return "constraints magnify rounding in the virial at a short time step";
  }
  return pair.role == Role::other && contrast_.ranks ? "a quantity of unknown meaning may depend on the ranks" : "";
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

/// A draw explains a difference only if that appears at once, and was not there before the draw.
void Divergence::followStream(const PrintedStep& frame, const RunInfo& run, StepExcesses& excesses) {
  const LargestExcess& doubtful = excesses.worst[Limit::doubtful];
  std::optional<OtherStream>& draw = history_.draw;
  const bool isFirst = stepsInSegment_ == 0;
  const bool isEarly = stepsInSegment_ < 2 || frame.step - firstStep_ <= kStepsToShowDraw;
  if (frame.conditions && isEarly && !draw && !history_.stream && !history_.first[Limit::doubtful]) {
    const RunConditions& stated = *frame.conditions;
    const bool movesAtoms = contrast_.ranks && !stated.positions.empty();
    const bool setsVelocities = !stated.velocities.empty() && (contrast_.ranks || stated.isSeededByPositions);
    const bool addsNoise = contrast_.any() && !stated.noise.empty();
    const bool isOfPositions = (isFirst || frame.isMinimising) && excesses.hasWrongPositions;
    const bool appears = doubtful.pair != nullptr ||
                         excesses.separation > std::max({kUnseenGrowth * separationBefore_, kSlightestDraw,
                                                         kScatter * excesses.resolution});
    // Before the first step, a draw shows only in a temperature that it was not scaled to.
    // Random pair forces show in the virial.
    const bool fitsStart = history_.steps > 0 || doubtful.pair == nullptr ||
                           (stated.noise.starts_with("pair") && !excesses.hasWrongHeat && !isMainEnergy(doubtful.pair->role)) ||
                           (history_.havePositionsStayed && !stated.fixesTemperature && excesses.hasWrongHeat);
    if (appears && !isOfPositions && (setsVelocities || addsNoise)) {
      draw = {{}, setsVelocities ? stated.velocities : stated.noise, contrast_.ranks && fitsStart};
    } else if (appears && movesAtoms) {
      draw = {{}, stated.positions, history_.steps == 0 && !isOfPositions && fitsStart};
      history_.events = isOfPositions ? stated.positions : history_.events;
    }
  }
  if (!draw || history_.stream || doubtful.pair == nullptr || (!isEarly && (excesses.worst[Limit::singleTerm].pair != nullptr || excesses.separation > kHardestCollision * history_.separation))) {
    return;
  }
  history_.stream = {placeOf(frame, run, terms_, *doubtful.pair, doubtful.allowed), draw->command,
                     draw->isExpected};
  const LargestExcess different = excesses.worst[Limit::different];
  excesses.worst = {};
  excesses.worst[Limit::different] = different;
  history_.separation = std::max(history_.separation, 1.0);
  history_.excuse.clear();
}

void Divergence::checkRandomness(const PrintedStep& frame, const RunInfo& run, std::span<const Pair> pairs,
                                 bool isFirstExcess) {
  const auto first = [&](Role role) {
    const auto found = std::ranges::find(pairs, role, &Pair::role);
    return found == pairs.end() ? nullptr : &*found;
  };
  const std::optional<Excess>& onset = history_.onset();
  const double spread = std::sqrt(sizes_.thermal() + 1) / run.energyUnit;
  if (const Pair* total = first(Role::total)) {
    if (onset && history_.steps < onset->frame + 4 && totalDifference_) {
      history_.heat = std::max(history_.heat, std::abs(total->difference() - *totalDifference_) / spread);
    }
    totalDifference_ = total->difference();
  }
  if (const Pair* kinetic = first(Role::kinetic); kinetic != nullptr && frame.isStart && frame.step == 0) {
    history_.startsWithOtherVelocities = std::abs(kinetic->difference()) > 0.01 * spread;
  }
  if (const Pair* volume = first(Role::volume)) {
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

void Divergence::add(const PrintedStep& frame, const RunInfo& run, std::span<const Pair> pairs) {
  states_.resize(terms_.size());
  const TermSizes now = TermSizes::of(pairs, run);
  if (frame.block == Block::summary || run.isExcerpt) {
    sizes_ = {std::max(sizes_.energy, now.energy), std::max(sizes_.kinetic, now.kinetic), now.hasClash};
  } else {
    sizes_ = now;
  }
  sizes_.isAtInput = frame.isStart;
  if (frame.segment != segment_ || history_.steps == 0) {
    beginSegment(frame);
  }
  if (frame.conditions && history_.events.empty() && (contrast_.any() || history_.separation > kPartedSeparation)) {
    history_.events = frame.conditions->events;
  }
  growAllowedSeparation(frame, run);
  StepExcesses excesses;
  for (const Pair& pair : pairs) {
    examine(pair, frame, run, excesses);
  }
  if (excesses.moved != 1 || pairs.size() < kFewestTerms || history_.separation >= kRoundingSeparation) {
    excesses.worst[Limit::singleTerm] = {};
  }
  excuseSingleTerm(frame, run, excesses);
  followStream(frame, run, excesses);
  const bool isFirstExcess =
      !history_.first[Limit::doubtful] && excesses.worst[Limit::doubtful].pair != nullptr;
  for (std::size_t i = 0; i < excesses.worst.values.size(); ++i) {
    if (const LargestExcess& worst = excesses.worst.values[i];
        !history_.first.values[i] && worst.pair != nullptr) {
      history_.first.values[i] = {placeOf(frame, run, terms_, *worst.pair, worst.allowed), worst.ratio,
                                  history_.steps};
    }
  }
  if (!run.isExcerpt && frame.block != Block::summary && !history_.unsummed &&
      history_.first[Limit::different]) {
    history_.unsummed = sums_.check(frame, run, terms_, pairs, roundoff_);
  }
  if (frame.block == Block::step && frame.part == 0) {
    checkRandomness(frame, run, pairs, isFirstExcess);
    lastStep_ = frame.step;
  }
  // A temperature shows chaos sooner than a large energy does, but does not make chaos by itself.
  history_.separation = std::max(history_.separation, std::min(excesses.separation, kScatter * excesses.ofEnergies.value_or(kUnrelated)));
  if (frame.block == Block::step && !frame.isMinimising && !run.isExcerpt && !history_.first[Limit::doubtful]) {
    rate_.add(frame, history_.first[Limit::different] ? history_.separation : 0, roundoff_.initialSeparation);
  }
  hasPartedInDynamics_ = hasPartedInDynamics_ || (frame.block == Block::step && !frame.isMinimising && !run.isExcerpt && history_.separation > kSameMinimum);
  ++stepsInSegment_;
  resolution_ = frame.block == Block::step ? excesses.resolution : resolution_;
  ++history_.steps;
}

}  // namespace pmecheck::diff
