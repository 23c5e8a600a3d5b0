#include "verdict/card_faults.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <set>

namespace pmecheck::verdict {
namespace {

constexpr std::size_t kItemsTold = 8;
constexpr std::array<std::string_view, kUnits> kUnitNames{"tensor cores",
                                                          "single-precision multiply-add",
                                                          "double-precision multiply-add",
                                                          "integer arithmetic",
                                                          "special functions",
                                                          "shared memory and shuffles"};

std::string listNumbers(const std::string& noun, const std::vector<int>& numbers) {
  const std::span<const int> all(numbers);
  if (all.size() == 1) {
    return fmt::format("{} {}", noun, all.front());
  }
  return all.size() > kItemsTold
             ? fmt::format("{}s {} and {} more", noun, fmt::join(all.first(kItemsTold), ", "),
                           all.size() - kItemsTold)
             : fmt::format("{}s {} and {}", noun, fmt::join(all.first(all.size() - 1), ", "), all.back());
}

std::vector<int> placesOf(std::uint64_t bits) {
  std::vector<int> places;
  for (; bits != 0; bits &= bits - 1) {
    places.push_back(std::countr_zero(bits));
  }
  return places;
}

Check failedCheck(const std::string& stage, const std::string& quantity, std::uint64_t count,
                  std::string finding) {
  return {Evidence::invariant, stage, quantity, 0, static_cast<double>(count), 0, {std::move(finding)}};
}

void nameGuilty(const Multiprocessors& guilty, Blame& blame) {
  blame.multiprocessor = guilty.front();
  blame.multiprocessors = guilty;
}

/// A check fails if any of its operations does.
std::string frequencyOf(const UnitCount& count) {
  const std::string seen = fmt::format("{} of {} checks wrong", count.wrong, count.checks);
  if (count.wrong == count.checks) {
    return fmt::format("{}, each of {} operations", seen, count.operationsPerCheck);
  }
  const double each = -std::log1p(-static_cast<double>(count.wrong) / static_cast<double>(count.checks));
  return fmt::format("{}, about one in {:.1e} operations", seen,
                     static_cast<double>(count.operationsPerCheck) / each);
}

std::vector<std::string> describeWords(const MemoryFindings& findings) {
  std::vector<std::string> lines;
  for (const WrongWord& word : std::span(findings.words).first(std::min(kItemsTold, findings.words.size()))) {
    lines.push_back(fmt::format("at {:#x}, {} read {:#018x} for {:#018x}", word.address,
                                word.reader < 0 ? "the host" : nameMultiprocessors({word.reader}), word.found,
                                word.expected));
  }
  return lines;
}

/// Empty unless all wrong bits err the same way.
std::string directionOf(const MemoryFindings& findings) {
  std::uint64_t risen = 0;
  std::uint64_t fallen = 0;
  for (const WrongWord& word : findings.words) {
    risen |= word.found & ~word.expected;
    fallen |= ~word.found & word.expected;
  }
  if (risen != 0 && fallen != 0) {
    return "";
  }
  return risen != 0 ? ", 1 in place of 0" : ", 0 in place of 1";
}

}  // namespace

std::string nameMultiprocessors(const Multiprocessors& some) { return listNumbers("multiprocessor", some); }

void addCounts(std::span<const UnitCount> counts, std::vector<UnitCount>& sums) {
  const auto placeOf = [](const UnitCount& count) { return std::pair(count.multiprocessor, count.unit); };
  for (const UnitCount& count : counts) {
    const auto sum = std::ranges::lower_bound(sums, placeOf(count), {}, placeOf);
    if (sum == sums.end() || placeOf(*sum) != placeOf(count)) {
      sums.insert(sum, count);
    } else {
      sum->checks += count.checks;
      sum->wrong += count.wrong;
    }
  }
}

std::optional<CardFault> judgeUnits(std::span<const UnitCount> counts) {
  std::vector<UnitCount> wrong;
  std::set<int> guilty;
  std::set<std::string_view> units;
  std::uint64_t wrongChecks = 0;
  for (const UnitCount& sum : counts) {
    if (sum.wrong > 0) {
      wrong.push_back(sum);
      guilty.insert(sum.multiprocessor);
      units.insert(kUnitNames.at(static_cast<std::size_t>(sum.unit)));
      wrongChecks += sum.wrong;
    }
  }
  if (wrong.empty()) {
    return {};
  }
  std::ranges::stable_sort(wrong, std::greater{}, &UnitCount::wrong);
  Blame blame{.culprit = Culprit::card,
              .arithmetic = fmt::format("{}", fmt::join(units, ", ")),
              .frequency = frequencyOf(wrong.front())};
  nameGuilty({guilty.begin(), guilty.end()}, blame);
  const std::string finding =
      fmt::format("wrong answers from {}, in {}: {}", nameMultiprocessors({guilty.begin(), guilty.end()}),
                  blame.arithmetic.value_or(""), blame.frequency.value_or(""));
  blame.conclusion = "this card: " + finding;
  for (const UnitCount& count : std::span(wrong).first(std::min(kItemsTold, wrong.size()))) {
    blame.evidence.push_back(fmt::format("multiprocessor {}, {}: {}", count.multiprocessor,
                                         kUnitNames.at(static_cast<std::size_t>(count.unit)),
                                         frequencyOf(count)));
  }
  std::uint64_t others = 0;
  for (const UnitCount& count : counts) {
    others += guilty.contains(count.multiprocessor) ? 0 : count.checks;
  }
  blame.evidence.push_back(
      fmt::format("the other multiprocessors agreed in {} checks of the same work", others));
  return CardFault{failedCheck("arithmetic units", "answers under load", wrongChecks, finding), blame};
}

int countHeated(std::span<const UnitCount> counts) {
  std::set<Unit> all;
  std::map<int, std::set<Unit>> checked;
  for (const UnitCount& count : counts) {
    all.insert(count.unit);
    checked[count.multiprocessor].insert(count.unit);
  }
  return static_cast<int>(std::ranges::count_if(checked, [&](const auto& own) { return own.second == all; }));
}

CardFault judgeMemory(const MemoryFindings& findings, const std::string& when) {
  Blame blame{.culprit = Culprit::card,
              .evidence = describeWords(findings),
              .address = findings.lowest,
              .lastAddress = findings.highest,
              .frequency = fmt::format("{} wrong read{} {}", findings.wrongReads,
                                       findings.wrongReads == 1 ? "" : "s", when)};
  std::string what;
  const auto moved =
      std::ranges::find_if(findings.words, [](const WrongWord& w) { return w.writtenTo.has_value(); });
  if (moved != findings.words.end()) {
    const std::uint64_t other = moved->writtenTo.value_or(0);
    for (const WrongWord& word : findings.words) {
      blame.address = std::min(blame.address, std::optional(word.writtenTo.value_or(word.address)));
      blame.lastAddress = std::max(blame.lastAddress, word.writtenTo);
    }
    what = fmt::format("what was written to {:#x} is read at {:#x}, so two addresses reach one cell", other,
                       moved->address);
  } else {
    const std::vector<int> bits = placesOf(findings.bits);
    blame.bits = bits;
    what = fmt::format("{} of {}{}", listNumbers("bit", bits),
                       findings.lowest == findings.highest
                           ? fmt::format("the word at {:#x}", findings.lowest)
                           : fmt::format("words from {:#x} to {:#x}", findings.lowest, findings.highest),
                       directionOf(findings));
  }
  const std::string finding = fmt::format("{}: {}", what, blame.frequency.value_or(""));
  blame.conclusion = "this card's memory: " + finding;
  return {failedCheck("memory", "words read back", findings.wrongReads, finding), blame};
}

CardFault judgeHostCopies(const MemoryFindings& findings) {
  const bool isFetch = !findings.words.empty() && findings.words.front().reader < 0;
  const std::vector<int> bits = placesOf(findings.bits);
  const std::string frequency =
      fmt::format("{} wrong words in {} MB", findings.wrongReads, findings.bytes >> 20U);
  const std::string finding = fmt::format("copies {} the card change {}: {}", isFetch ? "from" : "to",
                                          listNumbers("bit", bits), frequency);
  return {failedCheck("host copies", "words copied", findings.wrongReads, finding),
          {.culprit = Culprit::card,
           .conclusion = fmt::format(
               "this card, its slot or the host's memory: {}, while the card's own memory holds", finding),
           .evidence = describeWords(findings),
           .bits = bits,
           .frequency = frequency}};
}

bool shareAddress(const MemoryFindings& a, const MemoryFindings& b) {
  if (a.wrongReads > a.words.size() && b.wrongReads > b.words.size() && a.lowest == b.lowest) {
    return true;
  }
  return std::ranges::find_first_of(a.words, b.words, {}, &WrongWord::address, &WrongWord::address) !=
         a.words.end();
}

std::optional<Blame> blameFor(const Localisation& found, const Reruns& reruns) {
  using Follows = Localisation::Follows;
  Blame blame{.culprit = Culprit::card,
              .frequency = fmt::format("{} of {} reruns wrong", found.inside.wrong, found.inside.runs)};
  const std::string counts = fmt::format("{} there, and {} of {} elsewhere", blame.frequency.value_or(""),
                                         found.outside.wrong, found.outside.runs);
  blame.evidence.push_back(fmt::format("rerun on chosen multiprocessors and buffers{}: {}",
                                       reruns.neededHeat ? ", each time after heating" : "", reruns.work));
  if (found.follows == Follows::multiprocessors) {
    nameGuilty(found.guilty, blame);
    if (!reruns.arithmetic.empty()) {
      blame.arithmetic = reruns.arithmetic;
    }
    blame.conclusion =
        fmt::format("this card: the fault follows {}{}{}{}: {}", nameMultiprocessors(found.guilty),
                    found.isEachGuilty ? "" : " when they work together",
                    reruns.arithmetic.empty() ? "" : ", in ", reruns.arithmetic, counts);
  } else if (found.follows == Follows::buffers) {
    blame.conclusion =
        "this card's memory: the fault follows one set of buffers, on any multiprocessor: " + counts;
  } else if (found.follows == Follows::nothing && reruns.neededHeat) {
    blame.culprit = Culprit::unstable;
    blame.conclusion =
        "a race, or a card that is unstable as a whole: the fault follows no multiprocessor and no buffer, "
        "and "
        "shows only after heating; another card of this model would tell which";
  } else if (found.follows == Follows::nothing) {
    blame.culprit = Culprit::build;
    blame.conclusion = fmt::format(
        "a race in this build: the fault follows no multiprocessor and no buffer ({}), and the card's units "
        "and "
        "memory pass their own tests",
        blame.frequency.value_or(""));
  } else {
    return {};
  }
  return blame;
}

std::string arithmeticOf(const std::string& stage, bool isDouble) {
  if (stage == "whole run") {
    return "";
  }
  std::string_view kind = isDouble ? "double precision" : "single precision";
  if (stage == "pair list") {
    kind = "integers and single precision";
  } else if (stage == "listed terms" || stage == "integrator" || stage == "energies") {
    kind = "double precision";
  }
  return fmt::format("the {} ({})", stage, kind);
}

}  // namespace pmecheck::verdict
