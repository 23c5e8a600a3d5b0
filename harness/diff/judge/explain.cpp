#include "diff/judge/explain.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "diff/judge/ensemble.h"
#include "diff/judge/settings.h"

namespace pmecheck::diff {
namespace {

using Randomness = RunInfo::Randomness;

/// In spreads: one step of a weak Langevin thermostat exchanges several times as much heat.
constexpr double kRandomHeat = 0.01;
constexpr std::string_view kDenserOutput = "both runs again, printing the first 20 steps (ntpr=1, nstlim=20)";

/// Another stream leaves the first potential energies alone, then moves them, and is of thermal size.
bool isOtherStream(const DivergenceHistory& history, const Statistics& statistics, const RunInfo& saved,
                   const RunInfo& fresh, const std::vector<SettingChange>& settings) {
  const std::optional<Excess>& onset = history.onset();
  const bool hasOtherSeed = firstOfKind(settings, SettingKind::seed) != nullptr;
  const bool isRandom = saved.randomness != Randomness::none && fresh.randomness != Randomness::none;
  if (history.first[Limit::wrongAtStart] || history.havePositionsStayed) {
    return false;
  }
  if (hasOtherSeed && isRandom) {
    return onset || history.first[Limit::unseenGrowth];
  }
  if (!onset || !history.havePositionsParted) {
    return false;
  }
  if (history.startsWithOtherVelocities && !saved.statesVelocitySeed) {
    return true;
  }
  if (!isRandom) {
    return false;
  }
  if (saved.randomness == Randomness::unknown) {
    return onset->frame <= 1 && history.heat > kRandomHeat && !statistics.conservesEnergy;
  }
  const bool statesSeed = std::ranges::any_of(saved.settings, [&](const auto& setting) {
    return setting.second.kind == SettingKind::seed && fresh.settings.contains(setting.first);
  });
  return (!statesSeed || saved.program != fresh.program || saved.decomposition != fresh.decomposition) &&
         (history.heat > kRandomHeat || history.startsWithOtherVelocities);
}

std::string_view agreementOf(const Statistics& statistics) {
  if (!statistics.hasEnoughSteps) {
    return "there are too few steps to compare statistics";
  }
  return statistics.findings.empty() ? "the statistics agree" : "the statistics disagree";
}

/// On other ranks the stream is known to be another, however near the two runs stay.
std::optional<Place> placeOfDraw(const DivergenceHistory& history, const RunInfo& saved,
                                 const RunInfo& fresh) {
  const std::optional<Excess>& first = history.first[Limit::different];
  if (history.stream || history.draw.empty() || saved.decomposition == fresh.decomposition || !first) {
    return history.stream;
  }
  return first->place;
}

Finding streamOfRanks(const std::string& command, const Place& place, const Statistics& statistics) {
  return Finding{Verdict::unsure, "the random streams seem to differ",
                 fmt::format("{} may give other numbers on other ranks or in another version; {}", command,
                             agreementOf(statistics)),
                 "both runs on the same number of ranks", place}
      .settledBy(Settling::rerun);
}

Finding otherStream(const DivergenceHistory& history, const Statistics& statistics,
                    const std::vector<SettingChange>& settings) {
  const SettingChange* seed = firstOfKind(settings, SettingKind::seed);
  Finding finding{Verdict::unsure,
                  seed != nullptr ? "the random streams differ" : "the random streams seem to differ",
                  fmt::format("{}{}", seed != nullptr ? describe(*seed) + "; " : "", agreementOf(statistics)),
                  "both runs with one seed and one random generator, or with no thermostat"};
  if (const std::optional<Excess>& onset = history.onset()) {
    finding.place = onset->place;
  } else {
    finding.place = history.stream;
  }
  return finding;
}

bool failsToConverge(const RunInfo& run) {
  return std::ranges::any_of(run.complaints, [](const auto& complaint) {
    return contains(complaint.second.second, "not converge");
  });
}

bool mayBeUnconverged(const DivergenceHistory& history, const RunInfo& saved, const RunInfo& fresh) {
  return !history.first[Limit::wrongAtStart] && failsToConverge(saved) && failsToConverge(fresh);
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
  return {Verdict::fail,
          shown.frame == 0 ? shown.place.term + " differs from the start"
                           : "the runs part faster than chaos explains",
          detail, "", shown.place};
}

void addDoubts(const DivergenceHistory& history, const Statistics& statistics, const RunInfo& run,
               Comparison& comparison) {
  const auto doubt = [&](const std::optional<Excess>& excess, std::string cause, std::string_view remedy) {
    if (excess) {
      comparison.add({Verdict::unsure, std::move(cause), "", std::string(remedy), excess->place});
    }
  };
  if (const std::optional<Excess>& excess = history.first[Limit::doubtful];
      excess && !history.excuse.empty()) {
    comparison.add({Verdict::unsure, "a difference is more than rounding, but may be no fault",
                    history.excuse, "both runs on the same ranks and in double precision", excess->place});
    return;
  }
  doubt(history.first[Limit::doubtful], "a difference is a little more than rounding explains",
        "the same pair of runs in double precision");
  doubt(history.first[Limit::otherMinimum], "the minimisations end at different energies", kDenserOutput);
  doubt(history.first[Limit::partedAtStart], std::string(kAlreadyParted), kDenserOutput);
  doubt(history.first[Limit::alone], "one quantity differs while the others show no chaos",
        "the same pair of runs in double precision");
  if (run.isExcerpt || (!statistics.hasEnoughSteps && statistics.hasDynamics)) {
    doubt(history.first[Limit::unseenGrowth], "too few steps show how the runs parted", kDenserOutput);
  } else if (history.partsAtOnce) {
    doubt(history.first[Limit::unseenGrowth], std::string(kAlreadyParted), kDenserOutput);
  }
}

void addStatistics(const DivergenceHistory& history, const Statistics& statistics, Comparison& comparison) {
  for (Finding finding : statistics.findings) {
    // Runs with insertions or friction need not come to the same state.
    if (!history.events.empty() && finding.cause != kMissedTarget) {
      finding.verdict = Verdict::unsure;
    }
    comparison.add(std::move(finding));
  }
}

Finding agreement(const DivergenceHistory& history, const Statistics& statistics,
                  const Comparison& comparison) {
  const std::optional<Excess>& first = history.first[Limit::different];
  if (!first) {
    return {Verdict::pass, std::string(kEqual)};
  }
  const Place& place = first->place;
  if (const auto change = std::ranges::find_if(comparison.settings, &SettingChange::mayChangeResults);
      change != comparison.settings.end()) {
    return {Verdict::unsure,
            "a setting changed",
            describe(*change) + ", though the differences are no larger than rounding",
            "both runs with the same settings",
            place,
            Settling::rerun};
  }
  std::string detail = fmt::format("they begin with {} at {}, off by {:.2g}, and grow no faster than chaos",
                                   place.term, place.when, std::abs(place.fresh - place.saved));
  if (!history.parting.empty()) {
    detail += fmt::format(
        "; from {} on the runs have parted, and {}", history.parting,
        statistics.hasEnoughSteps ? "only their statistics were compared" : "only a gross fault would show");
  }
  return {Verdict::drift, std::string(kRounding), detail};
}

}  // namespace

void explain(const DivergenceHistory& history, const Statistics& statistics, const RunInfo& saved,
             const RunInfo& fresh, Comparison& comparison) {
  const std::optional<Excess>& doubtful = history.first[Limit::doubtful];
  const std::optional<Excess>& wrong = history.first[Limit::wrong];
  const std::optional<Excess>& beyondUnrelated = history.first[Limit::beyondUnrelated];
  const std::optional<Excess>& singleTerm = history.first[Limit::singleTerm];
  const std::optional<Excess>& otherCount = history.first[Limit::otherCount];
  if (const SettingChange* change = firstOfKind(comparison.settings, SettingKind::system)) {
    comparison.add({Verdict::fail, "the systems differ", describe(*change)});
  }
  const bool isRandom = history.stream
                            ? firstOfKind(comparison.settings, SettingKind::seed) != nullptr
                            : isOtherStream(history, statistics, saved, fresh, comparison.settings);
  const std::optional<Place> draw = placeOfDraw(history, saved, fresh);
  if (isRandom) {
    comparison.add(otherStream(history, statistics, comparison.settings));
  } else if (history.hasSplitDecision && doubtful) {
    comparison.add({Verdict::unsure, "one run accepted a Monte Carlo move that the other refused",
                    "rounding can tip a near tie", "both runs with another seed", doubtful->place});
  } else if (wrong && mayBeUnconverged(history, saved, fresh)) {
    comparison.add({Verdict::unsure, "both runs say that they do not converge",
                    "where a solver gives up is up to rounding", "both runs with enough iterations",
                    wrong->place, Settling::look});
  } else if (wrong) {
    comparison.add(fault(doubtful.value_or(*wrong), *wrong));
  } else if (!draw || doubtful) {
    addDoubts(history, statistics, fresh, comparison);
  }
  if (beyondUnrelated && (isRandom || !wrong || history.hasSplitDecision)) {
    comparison.add(
        {Verdict::fail, "the runs differ by more than unrelated ones would", "", "", beyondUnrelated->place});
  }
  if (singleTerm && !wrong) {
    comparison.add({Verdict::fail, "one term differs while all others agree", "chaos moves them all", "",
                    singleTerm->place});
  }
  if (const std::optional<Excess>& excess = history.first[Limit::otherSummary]; excess && !wrong) {
    comparison.add({excess->ratio > kFailFactor ? Verdict::fail : Verdict::unsure,
                    "the averages differ by more than the steps do", "",
                    "both runs again, printing every step", excess->place});
  }
  if (otherCount && !isRandom) {
    const bool isSure =
        otherCount->frame == 0 && !fresh.isExcerpt && saved.decomposition == fresh.decomposition;
    comparison.add({isSure ? Verdict::fail : Verdict::unsure, "an integer differs", "",
                    "knowing whether that count may depend on rounding", otherCount->place, Settling::rerun});
  }
  addStatistics(history, statistics, comparison);
  if (draw && !isRandom) {
    comparison.add(streamOfRanks(history.draw, *draw, statistics));
  }
  if (comparison.findings.empty()) {
    comparison.add(agreement(history, statistics, comparison));
  }
}

}  // namespace pmecheck::diff
