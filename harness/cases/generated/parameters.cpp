#include "cases/generated/parameters.h"

#include <fmt/format.h>

#include <algorithm>
#include <numbers>
#include <utility>

#include "cases/generated/packing.h"
#include "md/listed/listed_terms.h"
#include "system/conventions.h"
#include "system/mixing.h"

namespace pmecheck::cases {
namespace {

class Parameteriser {
 public:
  explicit Parameteriser(const Recipe& recipe) : recipe_(&recipe), dice_(std::uint64_t{recipe.seed} << 32U) {}

  Setup run() && {
    setup_.start.box = Cell::from(recipe_->lengths, recipe_->angles).edges;
    addTypes();
    for (const Packing::Molecule& molecule : pack(*recipe_).molecules) {
      addMolecule(molecule);
    }
    std::ranges::sort(system().exclusions);
    return std::move(setup_);
  }

 private:
  using enum Packing::Role;
  using Path4 = std::array<int, 4>;

  /// The last two types are that of the hydrogens in chains, and that of the atoms without Lennard-Jones
  /// terms.
  [[nodiscard]] int typeWithoutTerms() const { return recipe_->types + 1; }
  System& system() { return setup_.system; }
  [[nodiscard]] const Vec3d& at(int atom) const { return setup_.start.positions[atom]; }
  /// Few values, so that terms share their parameters as they do in a real force field.
  double oneOf(double low, double high) { return low + (high - low) * dice_.whole(0, 7) / 7; }
  static double near(double value) { return std::round(value * 20) / 20; }

  void addTypes() {
    std::vector<SigmaEpsilon> types(recipe_->types);
    std::ranges::generate(types,
                          [&] { return SigmaEpsilon{dice_.between(2.6, 3.2), dice_.between(0.08, 0.25)}; });
    types.insert(types.end(), {{1.7, 0.03}, {1, 0}});
    system().typeCount = static_cast<int>(types.size());
    system().lennardJones = lorentzBerthelotTable(types);
    for (const auto& [a, b] :
         recipe_->hasQuartics ? system().lennardJones : std::vector<System::LennardJones>{}) {
      system().quartics.push_back(b / 10);
    }
    for (int map = 0; recipe_->hasCmaps && map < 3; ++map) {
      constexpr int resolution = 24;
      const double phase = dice_.between(0, 6);
      std::vector<double>& energies = system().maps.emplace_back(System::Map{resolution, {}}).energies;
      for (int point = 0; point < resolution * resolution; ++point) {
        const auto angle = [](int index) { return 2 * std::numbers::pi * index / resolution; };
        energies.push_back(3 * std::sin(2 * angle(point / resolution) + phase) *
                           std::cos((map + 1) * angle(point % resolution)));
      }
    }
  }

  int addAtom(const std::string& name, const Vec3d& position, double charge, double mass, int type) {
    const auto speed = [&] {
      return mass > 0 ? dice_.between(-1, 1) * std::sqrt(3 * kAmberConventions.boltzmann * 300 / mass) : 0;
    };
    system().atoms.push_back(
        {name, charge * kChargeUnit, mass, type, static_cast<int>(system().residueNames.size()) - 1});
    setup_.start.positions.push_back(position);
    setup_.start.velocities.push_back({speed(), speed(), speed()});
    return static_cast<int>(system().atoms.size()) - 1;
  }

  void addMolecule(Packing::Molecule molecule) {
    const auto first = static_cast<int>(system().atoms.size());
    const auto image = [&] { return 1.0 * dice_.whole(-recipe_->farthestImage, recipe_->farthestImage); };
    const Vec3d shift = setup_.start.box.toCartesian({image(), image(), image()});
    std::ranges::for_each(molecule, [&](Packing::Atom& atom) { atom.position += shift; });
    const Packing::Role role = molecule.front().role;
    system().residueNames.emplace_back(role == waterOxygen ? "WAT" : "MOL");
    if (role == ion) {
      const double size = dice_.whole(0, static_cast<int>(recipe_->largestCharge));
      addAtom("ION", molecule.front().position, dice_.chance(0.4) ? size : -std::min(size, 2.0),
              dice_.between(7, 240), dice_.whole(0, recipe_->types - 1));
    } else {
      role == waterOxygen ? addWater(molecule) : addChain(molecule, first);
    }
    system().moleculeSizes.push_back(static_cast<int>(system().atoms.size()) - first);
  }

  void addWater(const Packing::Molecule& water) {
    const int points = recipe_->waterSites - 3;
    const double charge = points == 2 ? 0.24 : 0.42;
    const int oxygen = addAtom("O", water[0].position, points == 0 ? -2 * charge : 0, 16, 0);
    for (const int k : {1, 2}) {
      addAtom(fmt::format("H{}", k), water[k].position, charge, 1.008, typeWithoutTerms());
      system().bonds.push_back({{oxygen, oxygen + k}, 553, Packing::kWaterBond, true});
    }
    system().bonds.push_back({{oxygen + 1, oxygen + 2}, 553, Packing::kWaterBase, true});
    for (int k = 0; k < points; ++k) {
      const int point =
          addAtom(fmt::format("EP{}", k + 1), water[0].position, -2 * charge / points, 0, typeWithoutTerms());
      system().bonds.push_back({{oxygen, point}, 553, points == 1 ? 0.15 : 0.7, false});
    }
    for (int i = 0; i < recipe_->waterSites; ++i) {
      for (int j = i + 1; j < recipe_->waterSites; ++j) {
        exclude(oxygen + i, oxygen + j);
      }
    }
  }

  void exclude(int a, int b) { system().exclusions.push_back({std::min(a, b), std::max(a, b)}); }

  void addChain(const Packing::Molecule& chain, int first) {
    neighbours_.resize(first + chain.size());
    for (const auto& [role, position, parent] : chain) {
      const bool isLight = role == hydrogen;
      const int atom = isLight ? addAtom("H", position, dice_.between(0, 0.3), 1.008, recipe_->types)
                               : addAtom("C", position, dice_.between(-0.5, 0.3), oneOf(12, 32),
                                         dice_.whole(0, recipe_->types - 1));
      if (parent >= 0) {
        system().bonds.push_back(
            {{first + parent, atom}, oneOf(250, 450), isLight ? 1.05 : oneOf(1.46, 1.54), isLight});
        exclude(first + parent, atom);
        neighbours_[atom].push_back(first + parent);
        neighbours_[first + parent].push_back(atom);
      }
    }
    for (int atom = first; std::cmp_less(atom, neighbours_.size()); ++atom) {
      addTermsAround(atom);
    }
    for (int atom = first; recipe_->hasLonePairs && std::cmp_less(atom, neighbours_.size()); ++atom) {
      addLonePairs(atom);
    }
  }

  [[nodiscard]] double torsionOf(const Path4& p) const {
    return md::torsion(at(p[0]), at(p[1]), at(p[2]), at(p[3])).angle;
  }

  void addTermsAround(int b) {
    const std::vector<int>& around = neighbours_[b];
    for (const int a : around) {
      for (const int c : around) {
        if (a < c) {
          system().angles.push_back({{a, b, c}, oneOf(30, 80), oneOf(1.85, 1.97)});
          exclude(a, c);
        }
        if (a < c && recipe_->hasCharmmTerms) {
          system().ureyBradleys.push_back({{a, c}, oneOf(5, 40), near(norm(at(a) - at(c))) + 0.05});
        }
        for (const int d : a != c && b < c ? neighbours_[c] : std::vector<int>{}) {
          d != b ? addTorsion({a, b, c, d}) : void();
        }
      }
    }
    if (around.size() >= 3 && recipe_->hasCharmmTerms) {
      const Path4 atoms{b, around[0], around[1], around[2]};
      system().impropers.push_back({atoms, oneOf(10, 100), near(torsionOf(atoms)) + 0.1});
    }
  }

  void addTorsion(const Path4& path) {
    for (int term = dice_.whole(1, 2); term > 0; --term) {
      system().dihedrals.push_back(
          {path, 0.4 * dice_.whole(1, 4), 1.0 * dice_.whole(1, 6), dice_.whole(0, 2) * std::numbers::pi / 2});
    }
    System::Pair14 pair{{path[0], path[3]}, 1.2, 2, {}};
    if (const auto [a, b] = lennardJonesOf(system(), path[0], path[3]); recipe_->hasCharmmTerms) {
      pair = {pair.atoms, 1, 1, System::LennardJones{0.3 * a, 0.6 * b}};
    }
    system().pairs14.push_back(pair);
    exclude(path[0], path[3]);
    if (const int next = neighbours_[path[3]].back(); recipe_->hasCmaps && next != path[2]) {
      system().cmaps.push_back({{path[0], path[1], path[2], path[3], next}, path[2] % 3});
    }
    if (recipe_->hasWells && dice_.chance(0.1)) {
      addWell(path, dice_.whole(2, 4));
    }
  }

  /// The start lies in any of its five parts.
  void addWell(const Path4& path, int count) {
    FlatWell well{{{}, oneOf(2, 30), oneOf(2, 30)}, {{path[0]}, {path[1]}, {path[2]}, {path[3]}}};
    double value = torsionOf(path) + 2 * std::numbers::pi * dice_.whole(-1, 1);
    if (count == 2) {
      well.groups = {{path[0]}, {path[3]}};
      value = norm(at(path[0]) - at(path[3]));
    } else if (count == 3) {
      well.groups.pop_back();
      value = md::Bend(at(path[0]), at(path[1]), at(path[2])).angle;
    }
    const double lowest = value - dice_.between(-0.2, 0.8);
    well.bounds = {lowest, lowest + 0.2, lowest + 0.4, lowest + 0.6};
    setup_.protocol.wells.push_back(well);
  }

  /// Where sander has a frame for them. It derives their exclusions and 1-4 pairs itself.
  void addLonePairs(int centre) {
    const auto heavyAround = [&](int atom) {
      return std::ranges::count_if(neighbours_[atom],
                                   [&](int other) { return system().atoms[other].mass > 2; });
    };
    const std::vector<int>& around = neighbours_[centre];
    const bool isCarbonyl =
        around.size() == 1 && neighbours_[around[0]].size() == 3 && heavyAround(around[0]) == 3;
    if (system().atoms[centre].mass < 2 || heavyAround(centre) == 0 || (around.size() != 2 && !isCarbonyl)) {
      return;
    }
    system().atoms[centre].typeName = dice_.chance(0.3) ? "S" : "";
    for (int left = dice_.whole(1, 2); left > 0; --left) {
      const int point = addAtom("EP", at(centre), -0.1 * left, 0, typeWithoutTerms());
      system().bonds.push_back({{centre, point}, 600, oneOf(0.2, 0.55), false});
    }
  }

  const Recipe* recipe_;
  Dice dice_;
  Setup setup_;
  std::vector<std::vector<int>> neighbours_;  ///< by atom, in chains
};

}  // namespace

Setup generateSetup(const Recipe& recipe) { return Parameteriser(recipe).run(); }

}  // namespace pmecheck::cases
