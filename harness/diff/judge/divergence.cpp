#include "diff/judge/divergence.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace pmecheck::diff {
namespace {

/// Per step of a minimiser, whose line search magnifies differences.
constexpr double kSearchRate = 0.25;

/// Unrelated runs stay within this many spreads of each other.
constexpr double kUnrelated = 15;
/// The largest separation that is by itself a sign of rounding.
constexpr double kAnchor = 1e-3;
/// Minimisations within this separation have found the same minimum.
constexpr double kSameMinimum = 0.1;
/// After this many steps a near tie in a line search may have gone either way.
constexpr double kSureSearchSteps = 10;
/// A step must have this many terms for the rest to speak against one.
constexpr std::size_t kFewestWitnesses = 5;
/// A term whose meaning is unknown may be a small remainder, and must be further off to be wrong.
constexpr double kDoubtOfUnknown = 10;

}  // namespace

/// Of one step. A part names the cause better than a sum does, so it goes first.
struct Divergence::Worst {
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

struct Divergence::Survey {
  Worst different;
  Worst doubtful;
  Worst wrong;
  Worst wrongAtStart;
  Worst wild;
  Worst unanchored;
  Worst leap;
  Worst otherMinimum;
  Worst miscount;
  Worst lone;
  /// How many terms are beyond what rounding does by itself.
  int moved = 0;
  double separation = 0;
  double resolution = kUnrelated;
};

Divergence::Divergence(const Terms& terms, const DiffOptions& options, const Roundoff& roundoff)
    : terms_(terms), options_(options), roundoff_(roundoff), ceiling_(roundoff.seed) {}

bool Divergence::areTogether() const { return ceiling_ < 0.1 && course_.separation < 0.01; }

/// Chaos grows from the separation that was seen, not from the largest that was allowed.
void Divergence::raiseCeiling(const PrintedStep& frame, const RunInfo& run) {
  if (course_.steps > 0 && !frame.isMinimising && !run.isExcerpt) {
    ceiling_ = std::min(ceiling_, boundOnSeparation(course_.separation, resolution_, roundoff_.seed));
  }
  const double span = frame.elapsed >= elapsed_ ? frame.elapsed - elapsed_ : frame.elapsed;
  elapsed_ = frame.elapsed;
  ceiling_ = std::min(ceiling_ * std::exp(span * (frame.isMinimising ? kSearchRate : kChaosRate)),
                      std::max(kUnrelated, roundoff_.seed));
}

double Divergence::sizeOf(const Pair& pair, const PrintedStep& frame, const RunInfo& run) {
  double& remembered = memories_[pair.saved->term].size;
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

void Divergence::examine(const Pair& pair, const PrintedStep& frame, const RunInfo& run, Survey& survey) {
  const Number& saved = pair.saved->number;
  const Number& fresh = pair.fresh->number;
  const double size = sizeOf(pair, frame, run);
  const double difference = std::abs(pair.difference());
  std::optional<double>& offset = memories_[pair.saved->term].offset;
  const bool tracks = frame.block == Block::step && pair.role <= Role::kinetic;
  if (tracks && !offset) {
    offset = pair.role == Role::kinetic || run.isExcerpt ? 0 : pair.difference();
  }
  const double gap = printingGap(saved, fresh);
  const double tolerance = gap + options_.toleranceAt(size);
  const bool isCount =
      pair.role == Role::other && saved.form == Number::Form::integer && fresh.form == saved.form;
  if (isCount) {
    survey.different.offer(pair, difference, 0.5);
    survey.miscount.offer(pair, areTogether() ? difference : 0, 0.5);
    return;
  }
  if (difference <= gap && pair.role != Role::kinetic && pair.role != Role::potential) {
    return;
  }
  Allowance allowance = allowanceOf(pair.role, size, sizes_, roundoff_, run);
  allowance.fixed = options_.hasTolerance() ? tolerance : allowance.fixed + gap;
  if (tracks) {
    survey.separation =
        std::max(survey.separation, std::abs(pair.difference() - offset.value_or(0)) / allowance.spread);
    survey.resolution = std::min(survey.resolution, gap / allowance.spread);
  }
  survey.different.offer(pair, difference, tolerance);
  weighOrigin(pair, allowance, frame, run, survey);
  weighGrowth(pair, allowance, frame, run, survey);
}

/// Whether the difference has the look of chaos, however much of that there may be by now.
void Divergence::weighOrigin(const Pair& pair, const Allowance& allowance, const PrintedStep& frame,
                             const RunInfo& run, Survey& survey) {
  const double difference = std::abs(pair.difference());
  const double anchor = std::max(kAnchor, roundoff_.seed);
  if (dependsOnPositionsAlone(pair.role) && difference > allowance.at(anchor)) {
    course_.havePositionsParted = true;
  }
  survey.moved += difference > allowance.at(roundoff_.seed) ? 1 : 0;
  if (pair.role != Role::force && !run.isExcerpt) {
    survey.lone.offer(pair, difference, allowance.at(kScatter * anchor) + run.cutoffJump);
  }
  if (course_.steps == 0) {
    survey.unanchored.offer(pair, difference, allowance.at(anchor));
  } else if (isMainEnergy(pair.role) || run.isExcerpt) {
    survey.leap.offer(pair, difference, allowance.at(std::max(anchor, kLeap * course_.separation)));
  }
  if (frame.block == Block::outcome && pair.role == Role::potential) {
    survey.otherMinimum.offer(pair, difference, allowance.at(kSameMinimum));
  }
}

/// Holds the difference to the ceiling.
void Divergence::weighGrowth(const Pair& pair, const Allowance& allowance, const PrintedStep& frame,
                             const RunInfo& run, Survey& survey) {
  const double difference = std::abs(pair.difference());
  if (frame.isMinimising && pair.role == Role::force && frame.elapsed > kSureSearchSteps) {
    return;
  }
  const double allowed = allowance.at(ceiling_);
  course_.budgetUsed =
      std::max(course_.budgetUsed,
               difference > printingGap(pair.saved->number, pair.fresh->number) ? difference / allowed : 0);
  survey.doubtful.offer(pair, difference, allowed);
  const double excuse =
      pair.role == Role::nonbonded || pair.role == Role::potential || pair.role == Role::total
          ? run.cutoffJump
          : 0;
  const double doubt = pair.role == Role::other ? kDoubtOfUnknown : kDoubt;
  const double burst = course_.steps > 0 && ceiling_ > std::max(kAnchor, roundoff_.seed) ? kDoubt : 1;
  if (difference > burst * doubt * allowed + excuse &&
      (!frame.isMinimising || frame.elapsed <= kSureSearchSteps)) {
    survey.wrong.offer(pair, difference, allowed);
    survey.wrongAtStart.offer(pair, frame.isStart && dependsOnPositionsAlone(pair.role) ? difference : 0,
                              allowed);
  }
  survey.wild.offer(pair, difference, doubt * allowance.at(std::max(kUnrelated, ceiling_)));
}

void Divergence::watchRandomness(const PrintedStep& frame, const RunInfo& run, std::span<const Pair> pairs,
                                 bool isFirstExcess) {
  const auto first = [&](Role role) {
    const auto found = std::ranges::find(pairs, role, &Pair::role);
    return found == pairs.end() ? nullptr : &*found;
  };
  const std::optional<Excess>& onset = course_.doubtful ? course_.doubtful : course_.unanchored;
  const double spread = std::sqrt(sizes_.thermal() + 1) / run.energyUnit;
  if (const Pair* total = first(Role::total)) {
    if (onset && course_.steps < onset->frame + 4 && totalDifference_) {
      course_.heat = std::max(course_.heat, std::abs(total->difference() - *totalDifference_) / spread);
    }
    totalDifference_ = total->difference();
  }
  if (const Pair* kinetic = first(Role::kinetic); kinetic != nullptr && frame.isStart && frame.step == 0) {
    course_.startsWithOtherVelocities = std::abs(kinetic->difference()) > 0.01 * spread;
  }
  if (const Pair* volume = first(Role::volume)) {
    const std::pair now(volume->saved->number.value, volume->fresh->number.value);
    if (isFirstExcess && volumes_) {
      const double step = 100 * printingGap(volume->saved->number, volume->fresh->number);
      const double savedMove = std::abs(now.first - volumes_->first);
      const double freshMove = std::abs(now.second - volumes_->second);
      course_.hasSplitDecision = std::min(savedMove, freshMove) == 0 &&
                                 std::max(savedMove, freshMove) > step && course_.firstDifference &&
                                 course_.separation > 0;
    }
    volumes_ = now;
  }
}

/// Holds after the runs have parted too, and only where the saved file shows that these are all the parts.
void Divergence::checkSum(const PrintedStep& frame, const RunInfo& run, std::span<const Pair> pairs) {
  const auto whole = std::ranges::find(pairs, Role::potential, &Pair::role);
  if (whole == pairs.end()) {
    return;
  }
  double savedRest = 0;
  double freshRest = 0;
  double allowed = 0;
  for (const Pair& pair : pairs) {
    if (pair.role < Role::potential || &pair == &*whole) {
      const double sign = pair.role == Role::potential ? 1 : -1;
      savedRest += sign * pair.saved->number.value;
      freshRest += sign * pair.fresh->number.value;
      allowed += std::max(pair.saved->number.unit, pair.fresh->number.unit) +
                 roundoff_.bias * std::abs(pair.saved->number.value);
    }
  }
  if (std::abs(savedRest) <= allowed && std::abs(freshRest) > kDoubt * allowed) {
    course_.unsummed = fmt::format("at {}, the new file's {} is {:.3g} from the sum of its terms",
                                   whenOf(frame, run), terms_.name(whole->fresh->term), std::abs(freshRest));
  }
}

void Divergence::add(const PrintedStep& frame, const RunInfo& run, std::span<const Pair> pairs) {
  memories_.resize(terms_.size());
  const TermSizes now = TermSizes::of(pairs, run);
  if (frame.block == Block::summary || run.isExcerpt) {
    sizes_ = {std::max(sizes_.energy, now.energy), std::max(sizes_.kinetic, now.kinetic), now.hasClash};
  } else {
    sizes_ = now;
  }
  sizes_.isAtInput = frame.isStart;
  raiseCeiling(frame, run);
  Survey survey;
  for (const Pair& pair : pairs) {
    examine(pair, frame, run, survey);
  }
  const bool isFirstExcess = !course_.doubtful && survey.doubtful.pair != nullptr;
  const auto keep = [&](std::optional<Excess>& first, const Worst& worst) {
    if (!first && worst.pair != nullptr) {
      first = {placeOf(frame, run, terms_, *worst.pair, worst.allowed), worst.ratio, course_.steps};
    }
  };
  keep(course_.doubtful, survey.doubtful);
  keep(course_.wrong, survey.wrong);
  keep(course_.wrongAtStart, survey.wrongAtStart);
  keep(course_.wild, survey.wild);
  keep(course_.unanchored, survey.unanchored);
  keep(course_.leap, survey.leap);
  keep(course_.otherMinimum, survey.otherMinimum);
  keep(course_.miscount, survey.miscount);
  if (survey.moved == 1 && pairs.size() >= kFewestWitnesses && course_.separation < kAnchor) {
    keep(course_.lone, survey.lone);
  }
  if (!run.isExcerpt && frame.block != Block::summary && !course_.unsummed &&
      survey.different.pair != nullptr) {
    checkSum(frame, run, pairs);
  }
  if (frame.block == Block::step && frame.part == 0) {
    watchRandomness(frame, run, pairs, isFirstExcess);
  }
  if (!course_.firstDifference && survey.different.pair != nullptr) {
    course_.firstDifference = placeOf(frame, run, terms_, *survey.different.pair, survey.different.allowed);
  }
  course_.separation = std::max(course_.separation, survey.separation);
  resolution_ = frame.block == Block::step ? survey.resolution : resolution_;
  ++course_.steps;
}

}  // namespace pmecheck::diff
