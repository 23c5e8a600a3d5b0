#include "diff/judge/coverage.h"

#include <fmt/format.h>

#include <utility>

#include "diff/judge/settings.h"

namespace pmecheck::diff {
namespace {

/// Two files must share half of their steps, or this many.
constexpr std::size_t kFairSample = 30;

/// Of two files that print at different intervals.
void judgeSampling(const Side& side, const Side& other, std::size_t commonSteps, Comparison& comparison) {
  const std::size_t steps = side.checks.steps();
  const std::string share = fmt::format("{} of the {} file's {} steps", commonSteps, side.name, steps);
  const double expected = static_cast<double>(steps) * static_cast<double>(side.checks.interval()) /
                          static_cast<double>(other.checks.interval());
  if ((2 * commonSteps + 1 < steps && commonSteps < kFairSample) ||
      static_cast<double>(other.checks.steps() + 2) < expected) {
    comparison.add({Verdict::unsure,
                    "too few steps are in both files",
                    "only " + share + " were compared",
                    kSameSteps,
                    {},
                    Settling::rerun});
  } else {
    comparison.omit("all but " + share + ", since the other prints less often");
  }
}

/// Of the steps that only `side` has.
void judgeStepsOf(const Side& side, const Side& other, std::size_t commonSteps, Comparison& comparison) {
  const RunInfo& run = side.source.info();
  const RunInfo& lacking = other.source.info();
  const std::int64_t interval = other.checks.interval();
  const bool printsOtherSteps =
      interval > 0 && side.checks.interval() > 0 && interval != side.checks.interval();
  if (side.alone && printsOtherSteps) {
    judgeSampling(side, other, commonSteps, comparison);
  } else if (side.alone) {
    comparison.add({side.isAloneAtStart || run.isExcerpt ? Verdict::unsure : Verdict::fail,
                    "a step is missing",
                    fmt::format("the {} file lacks {}", other.name, whenOf(*side.alone, run)),
                    kSameSteps,
                    {},
                    Settling::rerun});
  }
  if (run.isExcerpt) {
    return;
  }
  const PrintedStep& end = side.checks.last();
  const PrintedStep& otherEnd = other.checks.last();
  if ((lacking.ending != RunInfo::Ending::unknown && lacking.ending < side.source.info().ending) ||
      (end.block == Block::outcome && otherEnd.block != Block::outcome)) {
    comparison.add(other.checks.cutShort(lacking));
  }
  const bool endsAlike = end.segment == otherEnd.segment &&
                         (end.isMinimising ? otherEnd.block == Block::outcome
                                           : printsOtherSteps && end.step < otherEnd.step + interval);
  if (!side.trailing || endsAlike ||
      std::pair(end.segment, end.step) < std::pair(otherEnd.segment, otherEnd.step)) {
    return;
  }
  const bool isMeant =
      firstOfKind(comparison.settings, SettingKind::length) != nullptr || other.name == "saved";
  comparison.add(isMeant ? Finding{Verdict::unsure,
                                   "the runs differ in length",
                                   fmt::format("only the {} file goes on to {}", side.name, whenOf(end, run)),
                                   "two runs of one length",
                                   {},
                                   Settling::rerun}
                         : other.checks.cutShort(lacking));
}

}  // namespace

void judgeCoverage(const Side& saved, const Side& fresh, std::size_t commonSteps, Comparison& comparison) {
  judgeStepsOf(saved, fresh, commonSteps, comparison);
  judgeStepsOf(fresh, saved, commonSteps, comparison);
}

}  // namespace pmecheck::diff
