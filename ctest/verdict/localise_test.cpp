#include "verdict/localise.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <random>

#include "system/memory_pattern.h"
#include "verdict/card_faults.h"

namespace pmecheck::verdict {
namespace {

using Follows = Localisation::Follows;
using testing::ElementsAre;
using testing::HasSubstr;

/// The chance that a trial on these multiprocessors and this copy goes wrong.
using Chance = std::function<double(const Multiprocessors&, int copy)>;

/// A card of 132, whose numbers have a gap. A search gets about a minute's trials.
Localisation searchCard(const Chance& chance, unsigned seed, Multiprocessors suspects = {}) {
  Multiprocessors all;
  for (int id = 0; id < 132; ++id) {
    all.push_back(id < 100 ? id : id + 4);
  }
  std::mt19937_64 random(seed);
  int trials = 0;
  const auto trial = [&](const Multiprocessors& open, int copy) {
    ++trials;
    return std::vector<std::uint64_t>{std::bernoulli_distribution(chance(open, copy))(random) ? random() : 7};
  };
  return localise({all, 3, trial, [&] { return trials < 1100; }, 100, std::move(suspects)});
}

Chance badMultiprocessors(const Multiprocessors& bad, double chance) {
  return [=](const Multiprocessors& open, int /*copy*/) {
    return std::ranges::any_of(bad, [&](int id) { return std::ranges::binary_search(open, id); }) ? chance
                                                                                                  : 0;
  };
}

TEST(Localise, NamesOneBadMultiprocessorHoweverOftenItErrs) {
  for (const double chance : {1.0, 0.5, 0.1}) {
    int named = 0;
    for (int seed = 0; seed < 100; ++seed) {
      const Localisation found = searchCard(badMultiprocessors({seed}, chance), seed);
      ASSERT_NE(found.follows, Follows::nothing) << seed;
      ASSERT_NE(found.follows, Follows::buffers) << seed;
      if (found.follows == Follows::multiprocessors) {
        EXPECT_THAT(found.guilty, ElementsAre(seed));
        EXPECT_EQ(found.outside.wrong, 0);
        ++named;
      }
    }
    EXPECT_GE(named, chance < 0.5 ? 95 : 100) << chance;
  }
}

TEST(Localise, NamesEachOfAClusterWhoseNumbersAreScattered) {
  Multiprocessors cluster;
  for (int id = 2; id < 100; id += 16) {
    cluster.insert(cluster.end(), {id, id + 1});
  }
  EXPECT_EQ(searchCard(badMultiprocessors(cluster, 1), 1).guilty, cluster);
  EXPECT_EQ(searchCard(badMultiprocessors(cluster, 1), 1, cluster).guilty, cluster);
}

TEST(Localise, BlamesNoPartForAFaultThatStrikesAnywhere) {
  const auto needing = [](std::size_t least, double chance) {
    return [=](const Multiprocessors& open, int /*copy*/) { return open.size() >= least ? chance : 0; };
  };
  for (const auto& [least, chance] :
       {std::pair{1, 1.0}, {1, 0.4}, {1, 0.1}, {2, 1.0}, {30, 0.3}, {90, 0.3}}) {
    std::map<Follows, int> counts;
    for (int seed = 0; seed < 100; ++seed) {
      ++counts[searchCard(needing(least, chance), seed).follows];
    }
    EXPECT_EQ(counts[Follows::multiprocessors] + counts[Follows::buffers], 0) << least << " " << chance;
    EXPECT_GE(counts[Follows::nothing], 95) << least << " " << chance;
  }
}

TEST(Localise, BlamesNoPartForARaceThatGrowsWithTheNumberAtWork) {
  std::map<Follows, int> counts;
  for (int seed = 0; seed < 100; ++seed) {
    const auto chance = [](const Multiprocessors& open, int) {
      return 0.004 * static_cast<double>(open.size());
    };
    ++counts[searchCard(chance, seed).follows];
  }
  EXPECT_EQ(counts[Follows::multiprocessors] + counts[Follows::buffers], 0);
  EXPECT_GE(counts[Follows::nothing], 95);
}

TEST(Localise, ClearsASuspectThatChanceHasNamed) {
  const Localisation found = searchCard([](const Multiprocessors&, int) { return 0.3; }, 1, {17});
  EXPECT_EQ(found.follows, Follows::nothing);
}

TEST(Localise, FollowsOneCopyOfTheBuffers) {
  for (const double chance : {1.0, 0.3}) {
    const Localisation found =
        searchCard([=](const Multiprocessors&, int copy) { return copy == 2 ? chance : 0; }, 1);
    EXPECT_EQ(found.follows, Follows::buffers);
    EXPECT_EQ(found.copy, 2);
  }
}

TEST(Localise, FindsOneThatSmallWorkReachesOnlyWhenItIsAlone) {
  const auto chance = [](const Multiprocessors& open, int) { return open == Multiprocessors{135} ? 1.0 : 0; };
  EXPECT_THAT(searchCard(chance, 1).guilty, ElementsAre(135));
}

TEST(Localise, NamesNeighboursThatErrOnlyTogether) {
  const auto chance = [](const Multiprocessors& open, int) {
    return std::ranges::includes(open, Multiprocessors{0, 1}) ? 1.0 : 0;
  };
  const Localisation found = searchCard(chance, 1);
  EXPECT_THAT(found.guilty, ElementsAre(0, 1));
  EXPECT_THAT(blameFor(found, {}).value_or(Blame{}).conclusion, HasSubstr("0 and 1 when they work together"));
}

TEST(Localise, BlamesNobodyForWhatDoesNotHappenAgain) {
  const Localisation found = searchCard(badMultiprocessors({}, 1), 1);
  EXPECT_EQ(found.follows, Follows::notSeen);
  EXPECT_FALSE(blameFor(found, {}));
}

TEST(Localise, AFaultThatNeedsHeatAndFollowsNothingIsNotTheBuilds) {
  const Localisation found{.follows = Follows::nothing};
  EXPECT_EQ(blameFor(found, {}).value_or(Blame{}).culprit, Culprit::build);
  EXPECT_EQ(blameFor(found, {.neededHeat = true}).value_or(Blame{}).culprit, Culprit::unstable);
}

TEST(CardFaults, TheRateAllowsForSeveralErrorsInOneCheck) {
  std::vector<UnitCount> sums;
  for (const int wrong : {300, 332}) {
    addCounts(std::vector<UnitCount>{{9, Unit::fp32, 500, static_cast<std::uint64_t>(wrong), 1'000'000},
                                     {4, Unit::fp32, 500, 0, 1'000'000},
                                     {4, Unit::tensor, 500, 0, 1'000'000}},
              sums);
  }
  const Blame blame = judgeUnits(sums).value_or(CardFault{}).blame;
  EXPECT_EQ(blame.multiprocessor, 9);
  EXPECT_EQ(blame.arithmetic, "single-precision multiply-add");
  EXPECT_EQ(blame.frequency, "632 of 1000 checks wrong, about one in 1.0e+06 operations");
  EXPECT_EQ(countHeated(sums), 1);
}

TEST(CardFaults, AWordInTheWrongPlaceTellsWhereItBelongs) {
  const MemoryPattern pattern{0xABCD, true};
  for (const std::uint64_t word : {0UL, 1UL, 0x2'7FFF'FFFFUL}) {
    EXPECT_EQ(pattern.wordWith(pattern.at(word)), word);
    EXPECT_EQ(pattern.complement().at(word), ~pattern.at(word));
    EXPECT_GT(pattern.wordWith(pattern.at(word) ^ 4U), 1UL << 40U);
  }
  const Blame blame = judgeMemory({4096, 1, 0x100, 0x100, 0xFF, {{0x100, 1, 2, 0, 0x900}}}, "").blame;
  EXPECT_EQ(blame.address, 0x100);
  EXPECT_EQ(blame.lastAddress, 0x900);
  EXPECT_FALSE(blame.bits);
  EXPECT_THAT(blame.conclusion, HasSubstr("written to 0x900 is read at 0x100"));
}

}  // namespace
}  // namespace pmecheck::verdict
