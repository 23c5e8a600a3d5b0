#include "results/build_table.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "results/card_groups.h"
#include "results/recommendation.h"
#include "results/run_folder.h"
#include "results/text.h"

namespace pmecheck::results {
namespace {

using Results = std::vector<const Result*>;
/// A result with the baseline's for the same job.
using Pairs = std::vector<std::pair<const Result*, const Result*>>;

/// What the others of its model are measured against: the newest plain build that had no trouble.
const CardSet& baselineOf(const ModelGroup& group, const RunRecord& run) {
  return *std::ranges::max_element(group.sets, {}, [&](const CardSet& set) {
    return std::tuple(std::ranges::any_of(set.results, hasRun), !set.hasTrouble(),
                      preferenceFor(run, set.build));
  });
}

Pairs pairUp(const Results& results, const CardSet& baseline) {
  Pairs pairs;
  for (const Result* const result : results) {
    const auto same = std::ranges::find_if(baseline.results, [&](const Result* other) {
      return other->caseName == result->caseName && other->precision == result->precision &&
             other->inputs == result->inputs;
    });
    if (same != baseline.results.end() && hasRun(result) && hasRun(*same)) {
      pairs.emplace_back(result, *same);
    }
  }
  return pairs;
}

std::string compareBits(const Pairs& pairs) {
  int differing = 0;
  std::optional<verdict::Divergence> first;
  for (const auto& [result, base] : pairs) {
    if (result->bits != base->bits) {
      ++differing;
      const auto found = verdict::firstDivergence(detailOf(*result).stages, detailOf(*base).stages);
      if (found && (!first || std::pair(found->position, -found->relative) <
                                  std::pair(first->position, -first->relative))) {
        first = found;
      }
    }
  }
  if (differing == 0) {
    return pairs.empty() ? "no case in common" : "identical";
  }
  return fmt::format("{} of {} differ{}", differing, pairs.size(),
                     first ? ", " + verdict::describe(*first) : "");
}

double largest(const Results& results, double Result::* member) {
  double most = 0;
  for (const Result* const result : results) {
    most = std::isnan(most) || most > result->*member ? most : result->*member;
  }
  return most;
}

void addRows(Section& section, const CardSet& set, const CardSet& baseline, Timing& timing) {
  for (const auto& [precision, results] : set.byPrecision()) {
    std::vector<std::string>& row = section.table.emplace_back(
        std::vector{set.cardNames(), set.build, precision, countVerdicts(results)});
    if (std::ranges::none_of(results, hasRun)) {
      row.insert(row.end(), {"", "", "", "does not run: " + results.front()->judgement.reason});
      continue;
    }
    const Pairs pairs = pairUp(results, baseline);
    double pace = 0;
    double basePace = 0;
    for (const auto& [result, base] : pairs) {
      if (result->steps > 0 && base->steps > 0) {
        pace += result->stepSeconds;
        basePace += base->stepSeconds * result->steps / base->steps;
      }
    }
    timing.seconds += pace;
    timing.baselineSeconds += basePace;
    const bool hasBits = !std::ranges::all_of(results, &std::string::empty, &Result::bits);
    const std::string bits = hasBits ? compareBits(pairs) : "not known";
    row.insert(row.end(), {hasBits ? fmt::format("{:.0e}", largest(results, &Result::startError)) : "",
                           fmt::format("{:.0f}%", 100 * largest(results, &Result::budgetUsed)),
                           pace > 0 ? fmt::format("{:.2f}", basePace / pace) : "",
                           &set == &baseline ? "the baseline" : bits});
  }
}

}  // namespace

bool hasSeveralBuilds(const RunRecord& run) {
  std::array<std::set<std::string>, 2> kinds;
  const auto add = [&](const std::string& build) { kinds[build.starts_with("cuda") ? 1 : 0].insert(build); };
  for (const Result& result : run.results) {
    if (run.builds.contains(result.build)) {  // a case that was left out has none
      add(result.build);
    }
  }
  for (const RunProblem& problem : run.problems) {
    if (!problem.build.empty()) {
      add(problem.build);
    }
  }
  return kinds[0].size() > 1 || kinds[1].size() > 1;
}

Section compareBuilds(const RunRecord& run) {
  Section section{"Builds by card",
                  {{"card", "build", "precision", "verdicts", "error", "budget", "speed", "bits"}}};
  std::map<std::string, Timing> timings;
  for (const ModelGroup& group : groupCards(run, kCardsShownApart)) {
    const CardSet& baseline = baselineOf(group, run);
    section.table.push_back({group.model});
    for (const CardSet& set : group.sets) {
      addRows(section, set, baseline, timings[set.build]);
    }
  }
  for (const RunProblem& problem : run.problems) {
    if (problem.kind == RunProblem::Kind::devices) {
      section.table.push_back(
          {problem.device, problem.build, "", "1 ERROR", "", "", "", "does not run: " + problem.reason});
    }
  }
  section.lines = {
      "error: of the first potential energy, relative to the reference. budget: the most used of any.",
      "speed and bits: against the baseline of the same model and precision. Other bits are no fault."};
  std::ranges::move(recommend(run, std::move(timings)), std::back_inserter(section.lines));
  return section;
}

}  // namespace pmecheck::results
