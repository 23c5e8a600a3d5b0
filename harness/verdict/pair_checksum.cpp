#include "verdict/pair_checksum.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <unordered_map>

namespace pmecheck::verdict {
namespace {

/// With more borderline pairs than this, trying every choice takes too long, and the count alone
/// is checked. A few million pairs have about ten.
constexpr std::size_t kMostChoices = 32;
constexpr std::size_t kMostChoicesToName = 10;

using Pairs = std::span<const std::array<int, 2>>;

std::vector<md::PairChecksum> everyChoice(Pairs pairs, const md::PairChecksum& start) {
  std::vector<md::PairChecksum> choices{start};
  for (const auto& [a, b] : pairs) {
    for (std::size_t i = 0, count = choices.size(); i < count; ++i) {
      md::PairChecksum with = choices[i];
      with.add(md::PairChecksum::key(a), md::PairChecksum::key(b));
      choices.push_back(with);
    }
  }
  return choices;
}

/// Meets in the middle: lists the choices of each half, and looks for two that add up.
bool someChoiceGives(const ExpectedPairs& expected, const md::PairChecksum& actual) {
  const Pairs pairs = expected.borderline;
  std::vector<md::PairChecksum> lower = everyChoice(pairs.first(pairs.size() / 2), expected.certain);
  const auto order = [](const md::PairChecksum& found) { return std::pair(found.checksum, found.count); };
  std::ranges::sort(lower, {}, order);
  return std::ranges::any_of(
      everyChoice(pairs.subspan(pairs.size() / 2), {}), [&](const md::PairChecksum& upper) {
        return std::ranges::binary_search(
            lower, std::pair(actual.checksum - upper.checksum, actual.count - upper.count), {}, order);
      });
}

/// The checksum is then off by the product of two keys, which can be factored.
std::vector<std::string> nameSinglePair(const System& topology, const ExpectedPairs& expected,
                                        const md::PairChecksum& actual) {
  std::unordered_map<std::uint64_t, int> atomOf;
  for (int atom = 0; atom < static_cast<int>(topology.atoms.size()); ++atom) {
    atomOf.emplace(md::PairChecksum::key(atom), atom);
  }
  for (const md::PairChecksum& choice : everyChoice(expected.borderline, expected.certain)) {
    const bool isLost = choice.count == actual.count + 1;
    if (!isLost && choice.count + 1 != actual.count) {
      continue;
    }
    const std::uint64_t product =
        isLost ? choice.checksum - actual.checksum : actual.checksum - choice.checksum;
    for (const auto& [key, atom] : atomOf) {
      if (product % key == 0 && atomOf.contains(product / key) && atom < atomOf.at(product / key)) {
        return {fmt::format("one pair is {}: {} with {}", isLost ? "lost" : "surplus or doubled",
                            describeAtom(topology, atom), describeAtom(topology, atomOf.at(product / key)))};
      }
    }
  }
  return {};
}

}  // namespace

void comparePairs(const Comparer& comparer, const ExpectedPairs& expected, const md::PairChecksum& actual) {
  const std::uint64_t fewest = expected.certain.count;
  const std::uint64_t most = fewest + expected.borderline.size();
  const std::uint64_t nearest = std::clamp(actual.count, fewest, most);
  Check& check = comparer.add(
      "pair list", most == fewest ? "pairs within the cutoff"
                                  : fmt::format("pairs within the cutoff, {} borderline", most - fewest));
  check.error = static_cast<double>(std::max(actual.count, nearest) - std::min(actual.count, nearest));
  if (check.error == 0 && expected.borderline.size() <= kMostChoices && !someChoiceGives(expected, actual)) {
    check.error = 1;
  }
  if (check.holds()) {
    return;
  }
  if (expected.borderline.size() <= kMostChoicesToName) {
    check.findings = nameSinglePair(comparer.topology(), expected, actual);
  }
  check.findings.push_back(
      fmt::format("found {} pairs{}; expected {}, and up to {} more on the edge of the cutoff", actual.count,
                  actual.count == nearest ? ", but not the right ones" : "", fewest, most - fewest));
}

}  // namespace pmecheck::verdict
