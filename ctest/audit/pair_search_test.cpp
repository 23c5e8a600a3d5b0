#include "audit/pairs/pair_search.h"

#include <gmock/gmock.h>

#include <random>

namespace pmecheck {
namespace {

constexpr double kRadius = 6;

struct Scatter {
  std::string name;
  Edges<double> edges;
  int atoms = 0;
  double filled = 1;  ///< the part of each edge that they lie in
};

using FoundPairs = std::vector<std::array<int, 2>>;

/// The radius is less than half of each width, so only the nearest image along each can count.
FoundPairs tryEveryPair(const Box& box, const std::vector<Vec3d>& positions) {
  std::vector<Vec3d> fractions(positions.size());
  std::ranges::transform(positions, fractions.begin(), [&](const Vec3d& at) { return box.toFraction(at); });
  const Vec3d widths = box.widths();
  const Edges<double> edges = box.edges();
  const auto nearest = [](double apart) { return apart - std::rint(apart); };
  FoundPairs pairs;
  const Vec3d* const at = fractions.data();
  for (int i = 0, count = static_cast<int>(fractions.size()); i < count; ++i) {
    for (int j = i + 1; j < count; ++j) {
      const double x = at[i].x - at[j].x - std::rint(at[i].x - at[j].x);
      if (std::abs(x) * widths.x < kRadius &&
          norm(edges.toCartesian({x, nearest(at[i].y - at[j].y), nearest(at[i].z - at[j].z)})) < kRadius) {
        pairs.push_back({i, j});
      }
    }
  }
  return pairs;
}

TEST(PairSearch, FindsEachPairOnceButNoExcludedOne) {
  int mostParts = 0;
  for (const auto& [name, edges, atoms, filled] :
       std::vector<Scatter>{{"two atoms", {12.1, 0, 12.1, 0, 0, 12.1}, 2, 0.2},
                            {"barely two radii wide", {12.1, 0, 12.1, 0, 0, 12.1}, 300},
                            {"skewed", {25, -11, 20, 12, -9, 17}, 700},
                            {"a gas", {90, 0, 70, 0, 0, 13}, 200},
                            {"a droplet", {300, 0, 300, 0, 0, 300}, 600, 0.06},
                            {"several parts", {200, 6, 16, -5, 4, 15}, 4100}}) {
    md::Model model;
    model.params.cell = Cell::from(edges);
    model.params.atomCount = atoms;
    model.charges.resize(atoms);
    std::mt19937 random(atoms);
    // Some lie whole cells away.
    const auto fraction = [&, filled = filled] {
      return filled * std::uniform_real_distribution(-0.5, 0.5)(random) + static_cast<int>(random() % 5) - 2;
    };
    md::State state;
    std::generate_n(std::back_inserter(state.positions), atoms, [&] {
      return model.params.cell.edges.toCartesian({fraction(), fraction(), fraction()});
    });
    FoundPairs expected = tryEveryPair(model.params.box({}), state.positions);
    ASSERT_FALSE(expected.empty()) << name;
    std::erase_if(expected, [&](const std::array<int, 2>& pair) {
      const bool isExcluded = (pair[0] + pair[1]) % 7 == 0;
      model.listed.exclusions.resize(model.listed.exclusions.size() + (isExcluded ? 1 : 0), {pair});
      return isExcluded;
    });

    const audit::PairSearch search(model.params, state, kRadius);
    const md::ExcludedPartners excluded(model);
    std::vector<FoundPairs> byPart(search.partCount());
    search.forEachPart([&](int part) {
      audit::PairSearch::Partners partners(search, excluded);
      partners.forEachAtom(part, [&](int slot) {
        for (unsigned place = 0; place < partners.count() * audit::kLanes; ++place) {
          const auto [neighbour, lanes] = partners.tile(place / audit::kLanes);
          const int other = neighbour.cluster * audit::kLanes + static_cast<int>(place % audit::kLanes);
          if ((lanes >> place % audit::kLanes & 1U) != 0 &&
              norm(search.positionIn(slot) - search.positionIn(other) + neighbour.offset) < kRadius) {
            const std::array pair{search.atomIn(slot), search.atomIn(other)};
            byPart[part].push_back({std::ranges::min(pair), std::ranges::max(pair)});
          }
        }
      });
    });
    FoundPairs found;
    std::ranges::for_each(byPart,
                          [&](const FoundPairs& own) { found.insert(found.end(), own.begin(), own.end()); });
    std::ranges::sort(found);
    EXPECT_TRUE(found == expected) << name << ": " << found.size() << " pairs for " << expected.size();
    mostParts = std::max(mostParts, search.partCount());
  }
  EXPECT_GT(mostParts, 1);
}

}  // namespace
}  // namespace pmecheck
