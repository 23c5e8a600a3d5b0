#include "formats/gromacs/tpr_system.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "formats/gromacs/gromacs_units.h"

namespace pmecheck::formats::gromacs {
namespace {

class TermReader {
 public:
  TermReader(const TprDump& dump, Setup& setup)
      : dump_(dump), system_(setup.system), protocol_(setup.protocol) {}

  std::set<std::string> read() {
    system_.fileName = dump_.fileName;
    readTables();
    std::size_t atoms = 0;
    for (const TprDump::Block& block : dump_.blocks) {
      atoms += std::max<std::size_t>(at(dump_.moleculeTypes, block.type).atoms.size(), 1) * block.count;
    }
    require(3 * atoms == dump_.positions.size());
    for (const TprDump::Block& block : dump_.blocks) {
      blockStart_ = static_cast<int>(system_.atoms.size());
      for (int copy = 0; copy < block.count; ++copy) {
        addMolecule(block);
      }
    }
    std::ranges::sort(system_.exclusions);
    return std::move(lacking_);
  }

 private:
  using Values = std::vector<double>;

  void require(bool holds) const {
    if (!holds) {
      dump_.fail("the counts and indices in its dump do not fit each other");
    }
  }

  template <class Item>
  [[nodiscard]] const Item& at(const std::vector<Item>& items, std::int64_t index) const {
    require(index >= 0 && std::cmp_less(index, items.size()));
    return items[index];
  }

  void readTables() {
    system_.typeCount = dump_.integer("atnr");
    for (std::int64_t k = 0; k < std::int64_t{system_.typeCount} * system_.typeCount; ++k) {
      const auto& [function, values] = at(dump_.parameters, k);
      if (function != "LJ_SR") {
        lacking_.insert(function);
      }
      system_.lennardJones.push_back({at(values, 1) * kC12, at(values, 0) * kC6});
    }
    for (const Values& points : dump_.maps) {
      System::Map& map = system_.maps.emplace_back();
      map.resolution = static_cast<int>(std::sqrt(points.size()) / 2);
      require(map.resolution > 0 && std::cmp_equal(4 * map.resolution * map.resolution, points.size()));
      for (std::size_t k = 0; k < points.size(); k += 4) {
        map.energies.push_back(points[k] * kEnergy);
      }
    }
  }

  void addMolecule(const TprDump::Block& block) {
    const TprDump::MoleculeType& molecule = dump_.moleculeTypes[block.type];
    const auto first = static_cast<int>(system_.atoms.size());
    const auto size = static_cast<int>(molecule.atoms.size());
    const auto firstResidue = static_cast<int>(system_.residueNames.size());
    for (const auto& [name, type, residue, values] : molecule.atoms) {
      require(type < system_.typeCount && std::cmp_less(residue, molecule.residues.size()));
      system_.atoms.push_back({name, values[1] * kChargeUnit, values[0], type, firstResidue + residue});
    }
    system_.residueNames.insert(system_.residueNames.end(), molecule.residues.begin(),
                                molecule.residues.end());
    system_.moleculeSizes.push_back(size);
    for (const auto& [low, high] : molecule.exclusions) {
      require(high < size);
      system_.exclusions.push_back({first + low, first + high});
    }
    const std::size_t sitesBefore = system_.linearSites.size();
    for (const TprDump::Interaction& interaction : molecule.interactions) {
      atoms_.clear();
      for (const int atom : interaction.atoms) {
        require(atom < size);
        atoms_.push_back(first + atom);
      }
      const auto& [function, values] = at(dump_.parameters, interaction.parameters);
      if (!addSpring(function, values) && !addTorsion(function, values) &&
          !addPlacement(function, values, block)) {
        lacking_.insert(function);
      }
    }
    const auto isMassless = [](const TprDump::Atom& atom) { return atom.values[0] == 0; };
    if (std::cmp_not_equal(std::ranges::count_if(molecule.atoms, isMassless),
                           system_.linearSites.size() - sitesBefore)) {
      lacking_.insert("massless atoms other than linear virtual sites");
    }
  }

  /// Those of the current interaction, at these places in it.
  template <class... Place>
  [[nodiscard]] std::array<int, sizeof...(Place)> atoms(Place... places) const {
    return {at(atoms_, places)...};
  }

  /// A System's bonds, angles and dihedrals leave massless atoms alone.
  [[nodiscard]] bool haveMass(std::size_t first = 0) const {
    return std::all_of(atoms_.begin() + static_cast<std::ptrdiff_t>(first), atoms_.end(),
                       [&](int atom) { return system_.atoms[atom].mass > 0; });
  }

  void addConstraint(const std::array<int, 2>& pair, double length) {
    system_.bonds.push_back({pair, 0, length * kLength, true});
    protocol_.hasConstraints = true;
  }

  bool addSpring(const std::string& function, const Values& v) {
    if (function == "BONDS" && haveMass()) {
      system_.bonds.push_back({atoms(0, 1), at(v, 1) * kStiffness, at(v, 0) * kLength});
    } else if ((function == "ANGLES" || function == "UREY_BRADLEY") && haveMass()) {
      system_.angles.push_back({atoms(0, 1, 2), at(v, 1) * kAngleStiffness, at(v, 0) * kDegree});
      if (function == "UREY_BRADLEY") {
        system_.bonds.push_back({atoms(0, 2), at(v, 3) * kStiffness, at(v, 2) * kLength});
      }
    } else if ((function == "CONSTR" || function == "CONSTRNC") && at(v, 0) > 0) {
      addConstraint(atoms(0, 1), v[0]);
    } else if (function == "SETTLE") {
      addConstraint(atoms(0, 1), at(v, 0));
      addConstraint(atoms(0, 2), at(v, 0));
      addConstraint(atoms(1, 2), at(v, 1));
    } else if (function == "LJ14") {
      addPair(at(v, 1) * kC12, at(v, 0) * kC6);
    } else {
      return function == "CONNBONDS";
    }
    return true;
  }

  /// A System's pair has the Lennard-Jones term of its atoms' types, divided by one number.
  void addPair(double a, double b) {
    const std::array pair = atoms(0, 1);
    const System::LennardJones whole =
        system_.lennardJones[system_.atoms[pair[0]].type * system_.typeCount + system_.atoms[pair[1]].type];
    const double divisor = a > 0 ? whole.a / a : HUGE_VAL;
    // grompp rounds each coefficient a few times on its way from sigma and epsilon.
    if (!(std::abs(whole.b / divisor - b) <= 1e-6 * b)) {
      lacking_.insert("LJ14 with parameters of its own");
    }
    system_.pairs14.push_back({pair, 1 / dump_.number("fudgeQQ"), divisor});
  }

  bool addTorsion(const std::string& function, const Values& v) {
    if ((function == "PDIHS" || function == "PIDIHS") && haveMass()) {
      system_.dihedrals.push_back({atoms(0, 1, 2, 3), at(v, 1) * kEnergy, at(v, 4), at(v, 0) * kDegree});
    } else if (function == "RBDIHS" && haveMass()) {
      // The powers of cos(phi - pi), as a sum of cos(n phi).
      addCosines({at(v, 0) + at(v, 2) / 2 + 3 * at(v, 4) / 8, -v[1] - 3 * v[3] / 4 - 5 * at(v, 5) / 8,
                  (v[2] + v[4]) / 2, -v[3] / 4 - 5 * v[5] / 16, v[4] / 8, -v[5] / 16});
    } else if (function == "FOURDIHS" && haveMass()) {
      addCosines({(at(v, 0) + at(v, 1) + at(v, 2) + at(v, 3)) / 2, v[0] / 2, -v[1] / 2, v[2] / 2, -v[3] / 2});
    } else if (function == "CMAP") {
      require(at(v, 0) >= 0 && v[0] < static_cast<double>(system_.maps.size()));
      system_.cmaps.push_back({atoms(0, 1, 2, 3, 4), static_cast<int>(v[0])});
    } else {
      return false;
    }
    return true;
  }

  /// The sum of heights[n] cos(n phi). Each dihedral of a System adds its height as a constant.
  void addCosines(const Values& heights) {
    double constant = heights[0];
    for (int n = 1; std::cmp_less(n, heights.size()); ++n) {
      system_.dihedrals.push_back({atoms(0, 1, 2, 3), heights[n] * kEnergy, static_cast<double>(n), 0});
      constant -= heights[n];
    }
    system_.dihedrals.push_back({atoms(0, 1, 2, 3), constant * kEnergy / 2, 0, 0});
  }

  bool addPlacement(const std::string& function, const Values& v, const TprDump::Block& block) {
    if (function == "POSRES" && at(v, 3) == at(v, 4) && v[3] == at(v, 5)) {
      const int k = 3 * (at(atoms_, 0) - blockStart_);
      const Vec3d target = Vec3d{at(block.targets, k), at(block.targets, k + 1), at(block.targets, k + 2)};
      protocol_.restraints.push_back({atoms_[0], v[3] * kStiffness, target * kLength, target * kLength});
    } else if (function == "VSITE1" && haveMass(1)) {
      system_.linearSites.push_back({atoms(0, 1, 1, 1)});
    } else if (function == "VSITE2" && haveMass(1)) {
      system_.linearSites.push_back({atoms(0, 1, 2, 2), at(v, 0)});
    } else if (function == "VSITE3" && haveMass(1)) {
      system_.linearSites.push_back({atoms(0, 1, 2, 3), at(v, 0), at(v, 1)});
    } else if (function == "VSITE3OUT" && haveMass(1)) {
      system_.linearSites.push_back({atoms(0, 1, 2, 3), at(v, 0), at(v, 1), at(v, 2) / kLength});
    } else {
      return false;
    }
    return true;
  }

  const TprDump& dump_;
  System& system_;
  Protocol& protocol_;
  int blockStart_ = 0;
  std::vector<int> atoms_;
  std::set<std::string> lacking_;
};

}  // namespace

std::set<std::string> readTerms(const TprDump& dump, Setup& setup) { return TermReader(dump, setup).read(); }

}  // namespace pmecheck::formats::gromacs
