#include "formats/amber/prmtop_writer.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace pmecheck::formats {
namespace {

using Integers = std::vector<int>;
using Reals = std::vector<double>;
using Names = std::vector<std::string>;

class Sections {
 public:
  void add(std::string_view flag, const Integers& values) { add(flag, "10I8", "{:8}", 10, values); }
  void add(std::string_view flag, const Reals& values) { add(flag, "5E16.8", "{:16.8E}", 5, values); }
  void add(std::string_view flag, const Names& values) { add(flag, "20a4", "{:4.4}", 20, values); }

  template <class T>
  void add(std::string_view flag, std::string_view format, std::string_view field, std::size_t perLine,
           const std::vector<T>& values) {
    text += fmt::format("%FLAG {}\n%FORMAT({})\n", flag, format);
    for (std::size_t k = 0; k < values.size(); ++k) {
      fmt::format_to(std::back_inserter(text), fmt::runtime(field), values[k]);
      text += (k + 1) % perLine == 0 && k + 1 < values.size() ? "\n" : "";
    }
    text += '\n';
  }

  std::string text = "%VERSION  VERSION_STAMP = V0001.000\n";
};

/// The terms of one kind: those with hydrogen, those without, and a table of their parameters.
template <std::size_t Columns>
struct Terms {
  Integers light;
  Integers heavy;
  std::array<Reals, Columns> parameters;
  std::map<std::array<double, Columns>, int> rows;

  template <std::size_t N>
  void add(const std::array<int, N>& atoms, const std::array<double, Columns>& values,
           bool hasHydrogen = false) {
    const auto [row, isNew] = rows.try_emplace(values, rows.size() + 1);
    for (std::size_t k = 0; k < Columns && isNew; ++k) {
      parameters[k].push_back(values[k]);
    }
    Integers& list = hasHydrogen ? light : heavy;
    std::ranges::transform(atoms, std::back_inserter(list), [](int atom) { return 3 * atom; });
    list.push_back(row->second);
  }
};

/// A dihedral stands for the 1-4 pair of its ends unless its third atom is negative, so that cannot be atom
/// 0.
Terms<5> dihedralsOf(const System& system) {
  std::multimap<std::pair<int, int>, const System::Pair14*> pairs;
  for (const System::Pair14& pair : system.pairs14) {
    pairs.emplace(std::minmax(pair.atoms[0], pair.atoms[1]), &pair);
  }
  Terms<5> terms;
  for (auto [atoms, height, periodicity, phase] : system.dihedrals) {
    if (atoms[2] == 0 || atoms[3] == 0) {
      std::ranges::reverse(atoms);
    }
    const auto pair = pairs.extract(std::minmax(atoms[0], atoms[3]));
    atoms[2] *= pair ? 1 : -1;
    terms.add(atoms, {height, periodicity, phase, pair ? pair.mapped()->elecDivisor : 1,
                      pair ? pair.mapped()->vdwDivisor : 1});
  }
  return terms;
}

void addAtoms(const System& system, Sections& sections) {
  const auto column = [&](const auto& of) {
    std::vector<decltype(of(system.atoms.front()))> values(system.atoms.size());
    std::ranges::transform(system.atoms, values.begin(), of);
    return values;
  };
  using Atom = const System::Atom&;
  sections.add("ATOM_NAME", column([](Atom atom) { return atom.name; }));
  sections.add("CHARGE", column([](Atom atom) { return atom.charge; }));
  sections.add("MASS", column([](Atom atom) { return atom.mass; }));
  sections.add("ATOM_TYPE_INDEX", column([](Atom atom) { return atom.type + 1; }));
  // Amber knows an extra point by the name of its type.
  sections.add("AMBER_ATOM_TYPE",
               column([](Atom atom) { return atom.mass > 0 ? fmt::format("T{}", atom.type) : "EP"; }));
  sections.add("TREE_CHAIN_CLASSIFICATION", Names(system.atoms.size(), "BLA"));
  sections.add("JOIN_ARRAY", Integers(system.atoms.size()));
  sections.add("IROTAT", Integers(system.atoms.size()));
  sections.add("RADII", Reals(system.atoms.size()));
  sections.add("SCREEN", Reals(system.atoms.size()));
}

void addLennardJones(const System& system, Sections& sections) {
  Integers index;
  Reals a;
  Reals b;
  for (int i = 0; i < system.typeCount; ++i) {
    for (int j = 0; j < system.typeCount; ++j) {
      index.push_back(std::max(i, j) * (std::max(i, j) + 1) / 2 + std::min(i, j) + 1);
      if (j <= i) {
        a.push_back(system.lennardJones[i * system.typeCount + j].a);
        b.push_back(system.lennardJones[i * system.typeCount + j].b);
      }
    }
  }
  sections.add("NONBONDED_PARM_INDEX", index);
  sections.add("LENNARD_JONES_ACOEF", a);
  sections.add("LENNARD_JONES_BCOEF", b);
  sections.add("SOLTY", Reals(system.typeCount));
  for (const char* const flag : {"HBOND_ACOEF", "HBOND_BCOEF", "HBCUT"}) {
    sections.add(flag, Reals{});
  }
}

void addCmaps(const System& system, Sections& sections) {
  Integers resolutions;
  Integers index;
  std::ranges::transform(system.maps, std::back_inserter(resolutions), &System::Map::resolution);
  for (const auto& [atoms, map] : system.cmaps) {
    std::ranges::transform(atoms, std::back_inserter(index), [](int atom) { return atom + 1; });
    index.push_back(map + 1);
  }
  sections.add("CMAP_COUNT", "2I8", "{:8}", 2, std::vector{system.cmaps.size(), system.maps.size()});
  sections.add("CMAP_RESOLUTION", "20I4", "{:4}", 20, resolutions);
  for (int number = 0; const System::Map& map : system.maps) {
    sections.add(fmt::format("CMAP_PARAMETER_{:02}", ++number), "8F9.5", "{:9.5f}", 8, map.energies);
  }
  sections.add("CMAP_INDEX", "6I8", "{:8}", 6, index);
}

}  // namespace

std::string formatPrmtop(const System& system, const Restart& restart) {
  Terms<2> bonds;
  Terms<2> angles;
  const Terms<5> dihedrals = dihedralsOf(system);
  for (const System::Bond& bond : system.bonds) {
    bonds.add(bond.atoms, {bond.stiffness, bond.length}, bond.hasHydrogen);
  }
  for (const System::Angle& angle : system.angles) {
    angles.add(angle.atoms, {angle.stiffness, angle.angle});
  }
  Integers residueStarts;
  Integers excludedCounts;
  Integers excluded;
  int extraPoints = 0;
  auto pair = system.exclusions.begin();
  for (int atom = 0; const System::Atom& entry : system.atoms) {
    residueStarts.resize(entry.residue + 1, atom + 1);
    extraPoints += entry.mass > 0 ? 0 : 1;
    const std::size_t first = excluded.size();
    for (; pair != system.exclusions.end() && (*pair)[0] == atom; ++pair) {
      excluded.push_back((*pair)[1] + 1);
    }
    excluded.resize(std::max(excluded.size(), first + 1));  // a 0 stands for none
    excludedCounts.push_back(static_cast<int>(excluded.size() - first));
    ++atom;
  }

  const auto count = [](const auto& list, std::size_t width = 1) {
    return static_cast<int>(list.size() / width);
  };
  const bool isRectangular = std::ranges::count(restart.angles, 90.0) == 3;
  const int shape = system.isOctahedral ? 2 : 3;
  Sections sections;
  sections.add("TITLE", Names{"case"});
  sections.add("POINTERS", Integers{count(system.atoms),
                                    system.typeCount,
                                    count(bonds.light, 3),
                                    count(bonds.heavy, 3),
                                    0,
                                    count(angles.heavy, 4),
                                    0,
                                    count(dihedrals.heavy, 5),
                                    0,
                                    0,
                                    count(excluded),
                                    count(residueStarts),
                                    count(bonds.heavy, 3),
                                    count(angles.heavy, 4),
                                    count(dihedrals.heavy, 5),
                                    count(bonds.rows),
                                    count(angles.rows),
                                    count(dihedrals.rows),
                                    system.typeCount,
                                    0,
                                    0,
                                    0,
                                    0,
                                    0,
                                    0,
                                    0,
                                    0,
                                    isRectangular ? 1 : shape,
                                    0,
                                    0,
                                    extraPoints});
  addAtoms(system, sections);
  addLennardJones(system, sections);
  sections.add("RESIDUE_LABEL", system.residueNames);
  sections.add("RESIDUE_POINTER", residueStarts);
  sections.add("NUMBER_EXCLUDED_ATOMS", excludedCounts);
  sections.add("EXCLUDED_ATOMS_LIST", excluded);
  const auto addTerms = [&](std::string_view kind, const auto& terms, const Names& flags) {
    for (std::size_t k = 0; k < flags.size(); ++k) {
      sections.add(flags[k], terms.parameters[k]);
    }
    sections.add(fmt::format("{}_INC_HYDROGEN", kind), terms.light);
    sections.add(fmt::format("{}_WITHOUT_HYDROGEN", kind), terms.heavy);
  };
  addTerms("BONDS", bonds, {"BOND_FORCE_CONSTANT", "BOND_EQUIL_VALUE"});
  addTerms("ANGLES", angles, {"ANGLE_FORCE_CONSTANT", "ANGLE_EQUIL_VALUE"});
  addTerms("DIHEDRALS", dihedrals,
           {"DIHEDRAL_FORCE_CONSTANT", "DIHEDRAL_PERIODICITY", "DIHEDRAL_PHASE", "SCEE_SCALE_FACTOR",
            "SCNB_SCALE_FACTOR"});
  sections.add("SOLVENT_POINTERS", "3I8", "{:8}", 3, Integers{0, count(system.moleculeSizes), 1});
  sections.add("ATOMS_PER_MOLECULE", system.moleculeSizes);
  sections.add("BOX_DIMENSIONS",
               Reals{restart.angles[1], restart.lengths[0], restart.lengths[1], restart.lengths[2]});
  if (!system.cmaps.empty()) {
    addCmaps(system, sections);
  }
  return sections.text;
}

}  // namespace pmecheck::formats
