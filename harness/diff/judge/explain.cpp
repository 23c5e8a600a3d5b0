#include "diff/judge/explain.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "diff/judge/settings.h"

namespace pmecheck::diff {
namespace {

using Chance = RunInfo::Chance;

/// In spreads: one step of a weak Langevin bath exchanges several times as much heat.
constexpr double kRandomHeat = 0.01;
constexpr std::string_view kDenserOutput = "both runs again, printing the first 20 steps (ntpr=1, nstlim=20)";

/// Another stream leaves the first potential energies alone, then moves them, and is of thermal size.
bool isOtherStream(const Course& course, const Statistics& statistics, const RunInfo& saved,
                   const RunInfo& fresh, const std::vector<SettingChange>& settings) {
  const std::optional<Excess>& onset = course.doubtful ? course.doubtful : course.unanchored;
  const bool hasOtherSeed = firstOfKind(settings, SettingKind::seed) != nullptr;
  const bool isDrawn = saved.chance != Chance::none && fresh.chance != Chance::none;
  if (course.wrongAtStart || !course.havePositionsParted) {
    return false;
  }
  if (hasOtherSeed && isDrawn) {
    return onset || course.leap;
  }
  if (!onset) {
    return false;
  }
  if (course.startsWithOtherVelocities && !saved.statesVelocitySeed) {
    return true;
  }
  if (!isDrawn) {
    return false;
  }
  if (saved.chance == Chance::unknown) {
    return onset->frame <= 1 && course.heat > kRandomHeat && !statistics.conservesEnergy;
  }
  const bool statesSeed = std::ranges::any_of(saved.settings, [&](const auto& setting) {
    return setting.second.kind == SettingKind::seed && fresh.settings.contains(setting.first);
  });
  return (!statesSeed || saved.program != fresh.program) &&
         (course.heat > kRandomHeat || course.startsWithOtherVelocities);
}

Finding otherStream(const Course& course, const Statistics& statistics,
                    const std::vector<SettingChange>& settings) {
  const SettingChange* seed = firstOfKind(settings, SettingKind::seed);
  std::string_view agreement =
      statistics.findings.empty() ? "the statistics agree" : "the statistics disagree";
  agreement = statistics.hasEnoughSteps ? agreement : "there are too few steps to compare statistics";
  Finding finding{verdict::Verdict::unsure,
                  seed != nullptr ? "the random streams differ" : "the random streams seem to differ",
                  fmt::format("{}{}", seed != nullptr ? describe(*seed) + "; " : "", agreement),
                  "both runs with one seed and one random generator, or with no thermostat"};
  if (const std::optional<Excess>& onset = course.doubtful ? course.doubtful : course.unanchored) {
    finding.place = onset->place;
  }
  return finding;
}

Finding fault(const Excess& first, const Excess& wrong) {
  // Where it began matters, unless that was too slight to name the term by.
  const Excess& shown = first.frame == wrong.frame ? wrong : first;
  std::string detail =
      shown.frame == 0 ? "chaos has had no time to grow that far" : "rounding does not grow that fast";
  if (&shown != &wrong) {
    detail += fmt::format(", and by {} {} is off by {:.0f} times what is allowed", wrong.place.when,
                          wrong.place.term, wrong.ratio);
  }
  return {verdict::Verdict::fail,
          shown.frame == 0 ? shown.place.term + " differs from the start"
                           : "the runs part faster than chaos explains",
          detail, "", shown.place};
}

void addDoubts(const Course& course, const Statistics& statistics, const RunInfo& run,
               Comparison& comparison) {
  const auto doubt = [&](const std::optional<Excess>& excess, std::string cause, std::string_view remedy) {
    if (excess) {
      comparison.add({verdict::Verdict::unsure, std::move(cause), "", std::string(remedy), excess->place});
    }
  };
  doubt(course.doubtful, "a difference is a little more than rounding explains",
        "the same pair of runs in double precision");
  doubt(course.otherMinimum, "the minimisations end at different energies", kDenserOutput);
  doubt(course.unanchored, "the runs have already parted at the first step shown", kDenserOutput);
  if (run.isExcerpt || (!statistics.hasEnoughSteps && statistics.hasDynamics)) {
    doubt(course.leap, "too few steps show how the runs parted", kDenserOutput);
  }
}

Finding agreement(const Course& course, const Statistics& statistics, const Comparison& comparison) {
  if (!course.firstDifference) {
    return {verdict::Verdict::pass, std::string(kEqual)};
  }
  const Place& place = *course.firstDifference;
  if (const auto change = std::ranges::find_if(comparison.settings, &SettingChange::mayChangeResults);
      change != comparison.settings.end()) {
    return {verdict::Verdict::unsure, "a setting changed",
            describe(*change) + ", though the differences are no larger than rounding",
            "both runs with the same settings", place};
  }
  return {verdict::Verdict::drift, std::string(kRounding),
          fmt::format("they begin with {} at {}, off by {:.2g}, and grow no faster than chaos{}", place.term,
                      place.when, std::abs(place.fresh - place.saved),
                      course.havePositionsParted && statistics.hasEnoughSteps
                          ? "; conservation and statistics agree"
                          : "")};
}

}  // namespace

void explain(const Course& course, const Statistics& statistics, const RunInfo& saved, const RunInfo& fresh,
             Comparison& comparison) {
  if (const SettingChange* change = firstOfKind(comparison.settings, SettingKind::system)) {
    comparison.add({verdict::Verdict::fail, "the systems differ", describe(*change)});
  }
  const bool isRandom = isOtherStream(course, statistics, saved, fresh, comparison.settings);
  if (isRandom) {
    comparison.add(otherStream(course, statistics, comparison.settings));
  } else if (course.hasSplitDecision && course.doubtful) {
    comparison.add({verdict::Verdict::unsure, "one run accepted a Monte Carlo move that the other refused",
                    "rounding can tip a near tie", "both runs with another seed", course.doubtful->place});
  } else if (course.wrong) {
    comparison.add(fault(course.doubtful.value_or(*course.wrong), *course.wrong));
  } else {
    addDoubts(course, statistics, fresh, comparison);
  }
  if (course.wild && (isRandom || !course.wrong || course.hasSplitDecision)) {
    comparison.add({verdict::Verdict::fail, "the runs differ by more than unrelated ones would", "", "",
                    course.wild->place});
  }
  if (course.lone && !course.wrong) {
    comparison.add({verdict::Verdict::fail, "one term differs while all others agree", "chaos moves them all",
                    "", course.lone->place});
  }
  if (course.unsummed) {
    comparison.add({verdict::Verdict::unsure, "the energies do not add up", *course.unsummed,
                    "knowing whether this method has a term that the saved run left at zero"});
  }
  if (course.miscount && !isRandom) {
    comparison.add(
        {course.miscount->frame == 0 && !fresh.isExcerpt ? verdict::Verdict::fail : verdict::Verdict::unsure,
         "an integer differs", "", "knowing whether that count may depend on rounding",
         course.miscount->place});
  }
  for (const Finding& finding : statistics.findings) {
    comparison.add(finding);
  }
  if (comparison.findings.empty()) {
    comparison.add(agreement(course, statistics, comparison));
  }
}

}  // namespace pmecheck::diff
