#include "diff/judge/divergence.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "diff/judge/step_excesses.h"

namespace pmecheck::diff {
namespace {

/// Per step of a minimiser, whose line search magnifies differences.
constexpr double kSearchRate = 0.25;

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

/// Two runs are no longer one from this separation on.
constexpr double kPartedSeparation = 0.01;
/// This many intervals without a difference show that chaos is slow.
constexpr std::size_t kFairRateSample = 3;

}  // namespace

Divergence::Divergence(const Terms& terms, const Roundoff& roundoff, Contrast contrast)
    : terms_(terms),
      roundoff_(roundoff),
      contrast_(contrast),
      allowedSeparation_(roundoff.initialSeparation) {}

bool Divergence::areTogether() const {
  return allowedSeparation_ < 0.1 && history_.separation < kPartedSeparation;
}

void Divergence::beginSegment(const PrintedStep& frame) {
  segment_ = frame.segment;
  stepsInSegment_ = 0;
  firstStep_ = frame.step;
  lone_.beginRun();
  for (TermState& state : states_) {
    state.last.reset();
  }
  // The energy at a minimum goes with the square of a displacement.
  if (const double displacement = std::sqrt(std::exchange(minimumSeparation_, 0));
      displacement > history_.separation) {
    history_.separation = std::min(displacement, 1.0);
    isExcused_ = true;
  }
  separationBefore_ = history_.separation;
}

/// Chaos grows from the separation that was seen, not from the largest that was allowed.
void Divergence::growAllowedSeparation(const PrintedStep& frame, const RunInfo& run) {
  const double bound = boundOnSeparation(history_.separation, resolution_, roundoff_.initialSeparation);
  if (std::exchange(isExcused_, false) || history_.stream ||
      (rate_.isMeasured() && history_.separation > kPartedSeparation)) {
    allowedSeparation_ = std::max(allowedSeparation_, bound);
  }
  if (history_.steps > 0 && !frame.isMinimising && !run.isExcerpt) {
    allowedSeparation_ = std::min(allowedSeparation_, bound);
  }
  const double span = frame.elapsed >= elapsed_ ? frame.elapsed - elapsed_ : frame.elapsed;
  elapsed_ = frame.elapsed;
  const auto grown = [&](double rate) {
    return std::min(allowedSeparation_ * std::exp(span * rate),
                    std::max(kUnrelated, roundoff_.initialSeparation));
  };
  possibleSeparation_ =
      frame.isMinimising || rate_.possible() == 0
          ? 0
          : std::max(grown(rate_.possible()), std::min(kHardestCollision * history_.separation, kUnrelated));
  allowedSeparation_ = grown(frame.isMinimising ? kSearchRate : rate_.allowed());
  // Chaos that has stayed below the last digit for several printed steps is too slow to do much by the next.
  if (stepsInSegment_ > kFairRateSample && !frame.isMinimising && !run.isExcerpt &&
      !history_.first[Limit::different]) {
    possibleSeparation_ = std::max(possibleSeparation_, allowedSeparation_);
    allowedSeparation_ =
        std::min(allowedSeparation_, std::max(kPartedSeparation, kScatter * kHardestCollision * resolution_));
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

/// Whether the atoms are still at rest, and whether they have moved alike.
void Divergence::noteState(const Pair& pair, const PrintedStep& frame, const RunInfo& run, double gap) {
  const double difference = std::abs(pair.difference());
  // Forces that cancel but for rounding may be those of an unstable balance, which rounding alone then
  // upsets.
  if (pair.role == Role::temperature && difference > gap && contrast_.any() && !frame.isMinimising &&
      history_.events.empty() &&
      std::max(pair.saved->number.value, pair.fresh->number.value) < run.nearlyZero) {
    history_.events = "a start from rest";
  }
  if (dependsOnPositionsAlone(pair.role) && (pair.saved->number.value != 0 || difference > 0)) {
    havePositionsDiffered_ = havePositionsDiffered_ || difference > gap;
    history_.havePositionsStayed = !havePositionsDiffered_;
  }
}

void Divergence::examine(const Pair& pair, const PrintedStep& frame, const RunInfo& run,
                         StepExcesses& excesses) {
  const Number& saved = pair.saved->number;
  const Number& fresh = pair.fresh->number;
  const double size = sizeOf(pair, frame, run);
  const double difference = std::abs(pair.difference());
  auto& [largest, offset, last, swing] = states_[pair.saved->term];
  const bool isThermal =
      pair.role == Role::kinetic || (pair.role == Role::temperature && sizes_.kinetic == 0);
  const bool tracks = frame.block == Block::step && (pair.role <= Role::kinetic || isThermal);
  if (tracks && !offset) {
    offset = isThermal || run.isExcerpt ? 0 : pair.difference();
  }
  if (history_.separation > kPartedSeparation && frame.block == Block::step) {
    swing = std::max(0.98 * swing, std::abs(saved.value - last.value_or(saved.value)));
    last = saved.value;
  }
  if (difference == 0 && !tracks) {
    return;
  }
  const double gap = printingGap(saved, fresh);
  const bool isCount =
      pair.role == Role::other && saved.form == Number::Form::integer && fresh.form == saved.form;
  if (isCount) {
    excesses.worst[Limit::different].offer(pair, difference, 0.5);
    excesses.worst[Limit::otherCount].offer(pair, areTogether() ? difference : 0, 0.5);
    return;
  }
  noteState(pair, frame, run, gap);
  if (difference <= gap && !isThermal && pair.role != Role::potential &&
      !(tracks && sizes_.kinetic == 0 && size > 0)) {
    return;
  }
  Allowance allowance = allowanceOf(pair.role, size, sizes_, roundoff_, run);
  allowance.fixed += gap;
  if (pair.role == Role::other &&
      std::max({largest, std::abs(saved.value), std::abs(fresh.value)}) < run.nearlyZero) {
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
  } else if (isMainEnergy(pair.role) || run.isExcerpt ||
             (stepsInSegment_ <= 1 && (sizes_.energy == 0 || pair.role == Role::temperature))) {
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
  if (!excuse.empty() && contrast_.ranks &&
      difference <= std::min(kFailFactor * allowed, allowance.at(kUnseenGrowth * history_.separation))) {
    isExcused_ = isExcused_ || pair.role != Role::other;
    return;
  }
  excesses.worst[Limit::doubtful].offer(pair, difference, allowed);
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

void Divergence::checkAlone(const PrintedStep& frame, const RunInfo& run, std::span<const Pair> pairs,
                            StepExcesses& excesses) {
  if (frame.block != Block::step || frame.part > 0 || frame.isMinimising || run.isExcerpt ||
      history_.first[Limit::alone]) {
    return;
  }
  if (const auto found = lone_.add(pairs, sizes_, roundoff_, run)) {
    excesses.worst[Limit::alone].offer(*found->pair, std::abs(found->pair->difference()), found->allowed);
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
  if (frame.conditions && history_.events.empty() &&
      (contrast_.any() || history_.separation > kPartedSeparation)) {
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
  checkAlone(frame, run, pairs, excesses);
  followStream(frame, run, excesses);
  history_.partsAtOnce =
      history_.partsAtOnce ||
      (excesses.worst[Limit::unseenGrowth].pair != nullptr && stepsInSegment_ <= 1 &&
       frame.block == Block::step && !frame.isMinimising && history_.separation < kRoundingSeparation);
  const bool isFirstExcess =
      !history_.first[Limit::doubtful] && excesses.worst[Limit::doubtful].pair != nullptr;
  for (std::size_t i = 0; i < excesses.worst.values.size(); ++i) {
    if (const LargestExcess& worst = excesses.worst.values[i];
        !history_.first.values[i] && worst.pair != nullptr) {
      history_.first.values[i] = {placeOf(frame, run, terms_, *worst.pair, worst.allowed), worst.ratio,
                                  history_.steps};
    }
  }
  if (frame.block == Block::step && frame.part == 0) {
    checkRandomness(frame, run, pairs, isFirstExcess);
    lastStep_ = frame.step;
  }
  // A temperature shows chaos sooner than a large energy does, but does not make chaos by itself.
  history_.separation =
      std::max(history_.separation,
               std::min(excesses.separation, kScatter * excesses.ofEnergies.value_or(kUnrelated)));
  if (frame.block == Block::step && !frame.isMinimising && !run.isExcerpt &&
      !history_.first[Limit::doubtful]) {
    rate_.add(frame, history_.first[Limit::different] ? history_.separation : 0, roundoff_.initialSeparation);
  }
  if (history_.parting.empty() && history_.separation > kPartedSeparation) {
    history_.parting = whenOf(frame, run);
  }
  hasPartedInDynamics_ = hasPartedInDynamics_ || (frame.block == Block::step && !frame.isMinimising &&
                                                  !run.isExcerpt && history_.separation > kSameMinimum);
  ++stepsInSegment_;
  resolution_ = frame.block == Block::step ? excesses.resolution : resolution_;
  ++history_.steps;
}

}  // namespace pmecheck::diff
