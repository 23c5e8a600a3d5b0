#include "formats/lammps/data_file.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <set>

#include "formats/lammps/units.h"

namespace pmecheck::formats::lammps {
namespace {

constexpr double kDegrees = 180 / std::numbers::pi;

/// The terms of one kind. Those with the same coefficients share a type.
class Terms {
 public:
  Terms(std::string_view kind, std::string_view title) : kind_(kind), title_(title) {}

  /// Returns the type. Terms with different remarks do not share one.
  int add(std::span<const int> atoms, const std::string& coefficients, std::string_view remark = "") {
    const std::string line = remark.empty() ? coefficients : fmt::format("{} # {}", coefficients, remark);
    const auto [entry, isNew] = types_.try_emplace(line, static_cast<int>(types_.size()) + 1);
    if (isNew) {
      coefficients_ += fmt::format("{} {}\n", entry->second, line);
    }
    fmt::format_to(std::back_inserter(rows_), "{} {}", ++count_, entry->second);
    for (const int atom : atoms) {
      fmt::format_to(std::back_inserter(rows_), " {}", atom + 1);
    }
    rows_ += '\n';
    return entry->second;
  }

  [[nodiscard]] std::string header() const {
    return fmt::format("{0} {2}s\n{1} {2} types\n", count_, types_.size(), kind_);
  }
  [[nodiscard]] std::string sections() const {
    return count_ == 0 ? "" : fmt::format("\n{0} Coeffs\n\n{1}\n{0}s\n\n{2}", title_, coefficients_, rows_);
  }

 private:
  std::string_view kind_;
  std::string_view title_;
  std::map<std::string, int> types_;
  std::string coefficients_;
  std::string rows_;
  int count_ = 0;
};

struct ListedTerms {
  Terms bonds{"bond", "Bond"};
  Terms angles{"angle", "Angle"};
  Terms dihedrals{"dihedral", "Dihedral"};
  std::set<int> fixedBonds;
  std::set<int> fixedAngles;

  explicit ListedTerms(const Setup& setup) {
    const System& system = setup.system;
    const std::vector<Triangle> triangles = rigidTriangles(setup);
    std::vector<bool> isBase(system.bonds.size());
    for (const Triangle& triangle : triangles) {
      isBase[triangle.base] = true;
    }
    std::vector<int> bondTypes(system.bonds.size());
    for (std::size_t k = 0; k < system.bonds.size(); ++k) {
      const System::Bond& bond = system.bonds[k];
      const bool isFixed = bond.hasHydrogen && setup.protocol.hasConstraints;
      if (!isBase[k]) {
        bondTypes[k] =
            bonds.add(bond.atoms, fmt::format("{} {}", bond.stiffness, bond.length), isFixed ? "fixed" : "");
        if (isFixed) {
          fixedBonds.insert(bondTypes[k]);
        }
      }
    }
    for (const auto& [atoms, arms, base] : triangles) {
      const double a = system.bonds[arms[0]].length;
      const double b = system.bonds[arms[1]].length;
      const double c = system.bonds[base].length;
      fixedAngles.insert(
          angles.add(atoms, fmt::format("0 {}", kDegrees * std::acos((a * a + b * b - c * c) / (2 * a * b))),
                     fmt::format("fixed, between bonds {} and {}", bondTypes[arms[0]], bondTypes[arms[1]])));
    }
    for (const System::Angle& angle : system.angles) {
      angles.add(angle.atoms, fmt::format("{} {}", angle.stiffness, kDegrees * angle.angle));
    }
    // The last number is the weight of a 1-4 term of the style's own.
    for (const System::Dihedral& dihedral : system.dihedrals) {
      dihedrals.add(dihedral.atoms,
                    fmt::format("{} {} {} 0", dihedral.height, std::lround(dihedral.periodicity),
                                std::lround(kDegrees * dihedral.phase)));
    }
  }
};

/// Masses go by type, so a type is a Lennard-Jones type with a mass.
using AtomTypes = std::map<std::pair<int, double>, int>;

AtomTypes atomTypesOf(const System& system) {
  AtomTypes types;
  for (const System::Atom& atom : system.atoms) {
    types.try_emplace({atom.type, atom.mass});
  }
  for (int count = 0; auto& [key, type] : types) {
    type = ++count;
  }
  return types;
}

std::string formatTypes(const System& system, const AtomTypes& types) {
  std::string masses = "\nMasses\n\n";
  std::string pairs = "\nPairIJ Coeffs\n\n";
  for (auto one = types.begin(); one != types.end(); ++one) {
    masses += fmt::format("{} {}\n", one->second, one->first.second);
    for (auto other = one; other != types.end(); ++other) {
      const auto& [a, b] = system.lennardJones[one->first.first * system.typeCount + other->first.first];
      pairs += fmt::format("{} {} {} {}\n", one->second, other->second, a == 0 ? 0 : b * b / (4 * a),
                           a == 0 ? 1 : std::sqrt(std::cbrt(a / b)));
    }
  }
  return masses + pairs;
}

Vec3d imageOf(const Vec3d& position, const Cell& cell) {
  const Vec3d fraction = cell.toFraction(position);
  return {std::floor(fraction.x), std::floor(fraction.y), std::floor(fraction.z)};
}

std::string formatAtoms(const Setup& setup, const AtomTypes& types) {
  const Cell cell = Cell::from(setup.start.box);
  std::string atoms = "\nAtoms # full\n\n";
  std::string velocities = "\nVelocities\n\n";
  for (std::size_t i = 0; const System::Atom& atom : setup.system.atoms) {
    const Vec3d x = wrapped(setup.start.positions[i], cell);
    const Vec3<int> image = imageOf(setup.start.positions[i], cell).as<int>();
    const Vec3d v = setup.start.velocities[i] * (1 / kFsPerTimeUnit);
    fmt::format_to(std::back_inserter(atoms), "{} {} {} {} {} {} {} {} {} {}\n", ++i, atom.residue + 1,
                   types.at({atom.type, atom.mass}), atom.charge / kChargeUnit, x.x, x.y, x.z, image.x,
                   image.y, image.z);
    fmt::format_to(std::back_inserter(velocities), "{} {} {} {}\n", i, v.x, v.y, v.z);
  }
  return atoms + velocities;
}

}  // namespace

std::vector<Triangle> rigidTriangles(const Setup& setup) {
  const System& system = setup.system;
  std::vector<std::vector<int>> bondsAt(system.atoms.size());
  for (int k = 0; setup.protocol.hasConstraints && k < std::ssize(system.bonds); ++k) {
    if (system.bonds[k].hasHydrogen) {
      bondsAt[system.bonds[k].atoms[0]].push_back(k);
      bondsAt[system.bonds[k].atoms[1]].push_back(k);
    }
  }
  const auto across = [&](int bond, int atom) {
    return system.bonds[bond].atoms[0] + system.bonds[bond].atoms[1] - atom;
  };
  const auto rank = [&](int atom) { return std::pair(system.atoms[atom].mass, -atom); };
  std::vector<Triangle> triangles;
  for (int apex = 0; apex < std::ssize(bondsAt); ++apex) {
    const std::vector<int>& arms = bondsAt[apex];
    if (arms.size() != 2) {
      continue;
    }
    const int one = across(arms[0], apex);
    const int other = across(arms[1], apex);
    for (const int base : bondsAt[one]) {
      if (across(base, one) == other && rank(apex) > std::max(rank(one), rank(other))) {
        triangles.push_back({{one, apex, other}, {arms[0], arms[1]}, base});
      }
    }
  }
  return triangles;
}

Vec3d wrapped(const Vec3d& position, const Cell& cell) {
  return position - cell.edges.toCartesian(imageOf(position, cell));
}

DataFile formatData(const Setup& setup) {
  const ListedTerms listed(setup);
  const AtomTypes types = atomTypesOf(setup.system);
  const Edges<double>& box = setup.start.box;
  DataFile file;
  file.text =
      fmt::format("Written by pmecheck\n\n{} atoms\n{} atom types\n{}{}{}\n", setup.system.atoms.size(),
                  types.size(), listed.bonds.header(), listed.angles.header(), listed.dihedrals.header());
  file.text += fmt::format("0 {} xlo xhi\n0 {} ylo yhi\n0 {} zlo zhi\n", box.ax, box.by, box.cz);
  if (isTriclinic(box)) {
    file.text += fmt::format("{} {} {} xy xz yz\n", box.bx, box.cx, box.cy);
  }
  file.text += formatTypes(setup.system, types) + formatAtoms(setup, types) + listed.bonds.sections() +
               listed.angles.sections() + listed.dihedrals.sections();
  if (!listed.fixedBonds.empty()) {
    file.constrainedTypes =
        fmt::format("b {}{}{}", fmt::join(listed.fixedBonds, " "), listed.fixedAngles.empty() ? "" : " a ",
                    fmt::join(listed.fixedAngles, " "));
  }
  return file;
}

}  // namespace pmecheck::formats::lammps
