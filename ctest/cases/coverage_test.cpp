// Each quantity that a kernel could branch or overflow on, the range that production runs use, and the range
// that the default suite reaches.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <iostream>
#include <limits>
#include <numbers>

#include "audit/pairs/pair_search.h"
#include "cases/case.h"

namespace pmecheck {
namespace {

struct Quantity {
  const char* name;
  double low;   ///< some case must reach down to this
  double high;  ///< and some case up to this
  const char* why;
};

constexpr double kShort = 65536;
constexpr auto kQuantities = std::to_array<Quantity>({
    {"atoms", 31, kShort, "less than a warp; past 16 bits"},
    {"constraint groups", 31, kShort, "past 16 bits"},
    {"bonds", 0, kShort, "none; past 16 bits"},
    {"angles", 0, kShort, "none; past 16 bits"},
    {"dihedrals", 0, kShort, "none; past 16 bits"},
    {"1-4 pairs", 0, kShort, "none; past 16 bits"},
    {"exclusions", 0, kShort, "none; past 16 bits"},
    {"CMAP terms", 0, 1025, "more than a block"},
    {"restraints", 0, 1025, "more than a block"},
    {"NMR restraints", 0, 33, "more than a warp"},
    {"impropers", 0, 33, "more than a warp"},
    {"Urey-Bradley terms", 0, 33, "more than a warp"},
    {"lone pairs", 0, 33, "more than a warp"},
    {"molecules", 31, 4097, "more than a few blocks"},
    {"atoms in a molecule", 1, 1025, "an ion; more than a block"},
    {"Lennard-Jones type", 0, 128, "past a signed byte"},
    {"exclusions of an atom", 0, 33, "more than a word of bits"},
    {"distance in index to an excluded atom", 1, 129, "more than four words of bits"},
    {"neighbours of an atom", 0, 1025, "vacuum; more than a block"},
    {"hydrogens held to an atom", 0, 4, "ammonium"},
    {"extra points on a water", 0, 2, "TIP5P"},
    {"periodicity", 1, 6, "all that force fields use"},
    {"charge, e", -2, 3.9, "sulphate; Zr4+"},
    {"size of the net charge, e", 0, 3, "a system without counter-ions"},
    {"mass", 1.01, 200, "hydrogen; lead"},
    {"cutoff, A", 6, 12.5, "past CHARMM's 12"},
    {"Ewald coefficient times cutoff", 2.63, 4, "OpenMM's default; a dsum_tol of 1e-9"},
    {"density, atoms per A^3", 0.01, 0.11, "a gas; four-site water"},
    {"edge, A", 21, 257, "just over two cutoffs; past a byte"},
    {"longest edge over shortest", 1, 4, "a cube; a membrane stack"},
    {"angle of the cell", 60, 109.4, "dodecahedron; octahedron"},
    {"coordinate, in cells", -2, 32, "no wrapping in a long run"},
    {"grid points along x", 24, 257, "past a byte"},
    {"grid points along y", 12, 257, "past a byte"},
    {"grid points along z", 12, 257, "past a byte"},
    {"grid points", 16384, 262144, "past 18 bits"},
    {"largest prime factor of a grid size", 2, 128, "past cuFFT's own radices"},
    {"spline order", 4, 6, "all that are offered"},
    {"time step, fs", 0.5, 4, "flexible; repartitioned masses"},
    {"step number", 0, 1e9, "4 microseconds at 4 fs"},
});

class Ranges {
 public:
  void add(const std::string& name, double value) {
    auto& [low, high] = ranges_.try_emplace(name, value, value).first->second;
    low = std::min(low, value);
    high = std::max(high, value);
  }
  void addCount(const std::string& name, const auto& items) { add(name, static_cast<double>(items.size())); }
  void addEach(const std::string& name, const auto& values) {
    std::ranges::for_each(values, [&](double value) { add(name, value); });
  }

  /// Prints the table, and returns the quantities that have a hole.
  [[nodiscard]] std::vector<std::string> holes() const {
    std::vector<std::string> names;
    for (const auto& [name, low, high, why] : kQuantities) {
      const auto [lowest, highest] = ranges_.contains(name) ? ranges_.at(name) : std::pair(high, low);
      const bool isCovered = lowest <= low + 1e-6 && highest >= high - 1e-6;
      std::cout << fmt::format("{:5}{:38} needs {:>6g} to {:<7g} has {:>6.4g} to {:<10.6g} {}\n",
                               isCovered ? "" : "HOLE", name, low, high, lowest, highest, why);
      names.resize(names.size() + (isCovered ? 0 : 1), name);
    }
    return names;
  }

 private:
  std::map<std::string, std::pair<double, double>> ranges_;
};

std::vector<int> neighboursIn(const audit::Subject& subject) {
  const md::Parameters& params = subject.model.params;
  std::vector<int> counts(params.atomCount);
  const audit::PairSearch search(params, subject.start, params.cutoff);
  const md::ExcludedPartners excluded(subject.model);
  audit::PairSearch::Partners partners(search, excluded);
  const auto countPairsOf = [&](int slot) {
    for (unsigned index = 0; index < partners.count(); ++index) {
      const auto [neighbour, lanes] = partners.tile(index);
      const Vec3d own = search.positionIn(slot) + neighbour.offset;
      for (unsigned left = lanes; left != 0; left &= left - 1) {
        const int other = neighbour.cluster * audit::kLanes + std::countr_zero(left);
        const int isNear = norm(own - search.positionIn(other)) < params.cutoff ? 1 : 0;
        counts[search.atomIn(slot)] += isNear;
        counts[search.atomIn(other)] += isNear;
      }
    }
  };
  for (int part = 0; part < search.partCount(); ++part) {
    partners.forEachAtom(part, countPairsOf);
  }
  return counts;
}

void addTerms(Ranges& ranges, const audit::Subject& subject) {
  const md::Model& model = subject.model;
  ranges.addCount("atoms", model.charges);
  ranges.addCount("constraint groups", model.groups);
  ranges.addCount("bonds", model.listed.bonds);
  ranges.addCount("angles", model.listed.angles);
  ranges.addCount("dihedrals", model.listed.dihedrals);
  ranges.addCount("1-4 pairs", model.listed.elec14);
  ranges.addCount("exclusions", model.listed.exclusions);
  ranges.addCount("CMAP terms", model.listed.cmaps);
  ranges.addCount("restraints", model.listed.restraints);
  ranges.addCount("NMR restraints", model.listed.wells);
  ranges.addCount("impropers", model.listed.impropers);
  ranges.addCount("Urey-Bradley terms", model.listed.ureyBradleys);
  ranges.addCount("lone pairs", model.lonePairs);
  ranges.addCount("molecules", model.molecules);
  ranges.addEach("atoms in a molecule", subject.topology.moleculeSizes);
  ranges.addEach("Lennard-Jones type",
                 std::array{std::ranges::min(model.types), std::ranges::max(model.types)});
  std::vector<int> excluded(model.charges.size());
  int farthest = 1;
  for (const auto& [a, b] : subject.topology.exclusions) {
    ++excluded[a];
    ++excluded[b];
    farthest = std::max(farthest, b - a);
  }
  ranges.add("distance in index to an excluded atom", farthest);
  ranges.addEach("exclusions of an atom", std::set(excluded.begin(), excluded.end()));
  for (const md::Group& group : model.groups) {
    ranges.add("hydrogens held to an atom", group.count - 1);
    ranges.add("extra points on a water", group.extraPoints);
  }
  for (const md::Dihedral& term : model.listed.dihedrals) {
    ranges.add("periodicity", term.periodicity);
  }
  for (const System::Atom& atom : subject.topology.atoms) {
    ranges.add("charge, e", atom.charge / kChargeUnit);
    ranges.add("mass", atom.mass > 0 ? atom.mass : 12);
  }
  ranges.add("size of the net charge, e",
             std::abs(std::reduce(model.charges.begin(), model.charges.end())) / kChargeUnit);
}

void addSettings(Ranges& ranges, const cases::Inputs& inputs) {
  const md::Parameters& params = inputs.subject.model.params;
  const auto [shortest, longest] = std::ranges::minmax(inputs.restart.lengths);
  ranges.add("cutoff, A", params.cutoff);
  ranges.add("Ewald coefficient times cutoff", params.alpha * params.cutoff);
  ranges.add("density, atoms per A^3", params.atomCount / params.cell.volume);
  ranges.addEach("edge, A", inputs.restart.lengths);
  ranges.add("longest edge over shortest", longest / shortest);
  ranges.addEach("angle of the cell", inputs.restart.angles);
  for (const Vec3d& position : inputs.subject.start.positions) {
    const auto [x, y, z] = params.cell.toFraction(position);
    ranges.addEach("coordinate, in cells", std::array{x, y, z});
  }
  for (int axis = 0; axis < 3; ++axis) {
    ranges.add(fmt::format("grid points along {}", "xyz"[axis]), params.grid[axis]);
    int factor = 2;
    while (nextGridSize(params.grid[axis], 1, factor) != params.grid[axis]) {
      ++factor;
    }
    ranges.add("largest prime factor of a grid size", factor);
  }
  ranges.add("grid points", params.grid.x * params.grid.y * params.grid.z);
  ranges.add("spline order", params.order);
  ranges.add("time step, fs", 1000 * params.dt);
  ranges.addEach("step number", std::array{params.firstStep, params.lastStep});
}

std::vector<std::string> holesOf(const std::vector<std::string>& words) {
  Ranges ranges;
  for (const cases::Case& entry : cases::selectCases({{}, words})) {
    const cases::Inputs inputs = entry.readInputs();
    addTerms(ranges, inputs.subject);
    addSettings(ranges, inputs);
    if (inputs.subject.model.params.atomCount < 5000) {
      ranges.addEach("neighbours of an atom", neighboursIn(inputs.subject));
    }
  }
  return ranges.holes();
}

TEST(Coverage, TheDefaultSuiteHasNoHole) { EXPECT_THAT(holesOf({}), testing::IsEmpty()); }

TEST(Coverage, WaterAloneHasMany) {
  EXPECT_THAT(holesOf({"water_tip3p"}),
              testing::IsSupersetOf({"atoms", "Lennard-Jones type", "cutoff, A", "step number"}));
}

}  // namespace
}  // namespace pmecheck
