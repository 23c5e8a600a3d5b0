#include "results/card_groups.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "results/text.h"

namespace pmecheck::results {
namespace {

/// Healthy cards of a model differ by some percent. Under a second of steps, chance differs by more.
constexpr double kSlowFactor = 1.3;
constexpr double kLeastTimedSeconds = 1;
constexpr std::size_t kMostLines = 200;

using Results = std::vector<const Result*>;
/// In the order of the record's devices.
using ByCard = std::map<const DeviceInfo*, Results>;

std::string signatureOf(const Results& results) {
  std::vector<std::string> parts;
  for (const Result* const r : results) {
    parts.push_back(r->caseName + r->precision + std::string(verdict::nameOf(r->judgement.verdict)) +
                    (r->bits.empty() ? r->judgement.reason : r->bits));
  }
  std::ranges::sort(parts);
  std::string all;
  for (const std::string& part : parts) {
    all += part;
  }
  return all;
}

void findSlow(const CardSet& set, const ByCard& byCard, std::vector<std::string>& slow) {
  std::multimap<double, const DeviceInfo*, std::greater<>> paces;
  for (const DeviceInfo* const card : set.cards) {
    double seconds = 0;
    double steps = 0;
    for (const Result* const result : byCard.at(card)) {
      seconds += result->stepSeconds;
      steps += result->steps;
    }
    if (steps > 0 && std::isfinite(seconds / steps)) {
      paces.emplace(seconds / steps, card);
    }
  }
  if (paces.size() < 3) {
    return;
  }
  const double median = std::next(paces.begin(), static_cast<std::ptrdiff_t>(paces.size() / 2))->first;
  for (const auto& [pace, card] : paces) {
    double seconds = 0;
    for (const Result* const result : byCard.at(card)) {
      seconds += result->stepSeconds;
    }
    if (pace > kSlowFactor * median && seconds >= kLeastTimedSeconds) {
      slow.push_back(fmt::format("{} with {}: {:.1f} times the median time per step", identify(*card),
                                 set.build, pace / median));
    }
  }
}

void addCardSets(ModelGroup& group, const std::string& build, const ByCard& byCard, std::size_t mostApart) {
  std::vector<CardSet> sets;
  std::map<std::string, std::size_t> places;
  for (const auto& [card, results] : byCard) {
    const auto [place, isNew] =
        places.emplace(group.cardCount > mostApart ? signatureOf(results) : card->label, sets.size());
    (isNew ? sets.emplace_back(CardSet{build, {}, results}) : sets[place->second]).cards.push_back(card);
  }
  std::ranges::stable_sort(sets, std::greater{}, [](const CardSet& set) { return set.cards.size(); });
  for (CardSet& set : sets) {
    findSlow(set, byCard, group.slow);
    group.sets.push_back(std::move(set));
  }
}

void limit(std::vector<std::string>& lines) {
  if (const std::size_t count = lines.size(); count > kMostLines) {
    lines.resize(kMostLines);
    lines.push_back(fmt::format("and {} more lines; results.json has them all", count - kMostLines));
  }
}

}  // namespace

bool CardSet::hasTrouble() const {
  return std::ranges::any_of(
      results, [](const Result* result) { return verdict::isTrouble(result->judgement.verdict); });
}

std::string CardSet::cardNames() const {
  std::vector<std::string> names(cards.size());
  std::ranges::transform(cards, names.begin(), &DeviceInfo::label);
  return listSome(names, names.size() <= 4 ? 4 : 1);
}

std::map<std::string, std::vector<const Result*>, std::greater<>> CardSet::byPrecision() const {
  std::map<std::string, Results, std::greater<>> parts;
  for (const Result* const result : results) {
    parts[result->precision].push_back(result);
  }
  return parts;
}

std::vector<ModelGroup> groupCards(const RunRecord& run, std::size_t mostApart) {
  const DeviceIndex devices(run);
  std::map<std::string, std::map<std::string, ByCard>> models;
  for (const Result& result : run.results) {
    if (const DeviceInfo* const device = devices.of(result)) {
      models[device->name][result.build][device].push_back(&result);
    }
  }
  std::vector<ModelGroup> groups;
  for (const auto& [model, builds] : models) {
    ModelGroup& group = groups.emplace_back(ModelGroup{
        model, static_cast<std::size_t>(std::ranges::count(run.devices, model, &DeviceInfo::name))});
    for (const auto& [build, byCard] : builds) {
      addCardSets(group, build, byCard, mostApart);
    }
  }
  return groups;
}

Section describeEqualCards(const RunRecord& run) {
  const std::vector<ModelGroup> groups = groupCards(run, 0);
  Section section{"Equal cards, compared bit for bit"};
  if (std::ranges::none_of(groups, [](const ModelGroup& group) { return group.cardCount > 1; })) {
    return section;
  }
  for (const ModelGroup& group : groups) {
    section.lines.push_back(fmt::format("{} x {}", group.cardCount, group.model));
    for (const CardSet& set : group.sets) {
      const bool hasBits = std::ranges::any_of(set.results, hasRun);
      const std::string verdicts = fmt::format("with {}: {}", set.build, countVerdicts(set.results));
      if (set.hasTrouble()) {
        for (const DeviceInfo* const card : set.cards) {
          section.lines.push_back(fmt::format("  outlier: {} {}", identify(*card), verdicts));
        }
      } else if (set.cards.size() > 1 && hasBits) {
        section.lines.push_back(
            fmt::format("  {} agree ({}) {} each", set.cards.size(), set.cardNames(), verdicts));
      } else {
        section.lines.push_back(fmt::format("  {} {}", set.cardNames(), verdicts));
      }
    }
    for (const std::string& slow : group.slow) {
      section.lines.push_back("  slow: " + slow);
    }
  }
  limit(section.lines);
  return section;
}

Section describeProblems(const RunRecord& run) {
  Section section{"What did not run"};
  for (const RunProblem& problem : run.problems) {
    section.lines.push_back(fmt::format("{}: {}", titleOf(problem), problem.reason));
  }
  limit(section.lines);
  return section;
}

Section describeBlame(const RunRecord& run) {
  std::map<std::array<std::string, 3>, std::vector<std::string>> cases;
  for (const Result& result : run.results) {
    if (result.blame) {
      cases[{result.device, result.build, result.blame->conclusion}].push_back(result.caseName + " in " +
                                                                               result.precision);
    }
  }
  Section section{"Blame"};
  for (const auto& [key, names] : cases) {
    section.lines.push_back(
        fmt::format("For {} on {} with {}: {}", listSome(names, 2), key[0], key[1], key[2]));
  }
  limit(section.lines);
  return section;
}

}  // namespace pmecheck::results
