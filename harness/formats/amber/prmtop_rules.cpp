#include "formats/amber/prmtop_rules.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "base/errors.h"

namespace pmecheck::formats {
namespace {

using Pair = std::array<int, 2>;

Pair ordered(int a, int b) { return {std::min(a, b), std::max(a, b)}; }

[[noreturn]] void refuse(const System& topology, int atom, std::string_view cause) {
  throw InputError(fmt::format("{}: {} {}", topology.fileName, describeAtom(topology, atom), cause));
}

/// An extra point is an atom of the type EP, whatever its mass, name or atomic number.
void markExtraPoints(System& topology, const std::vector<std::string>& types, std::size_t declared) {
  for (int index = 0; System::Atom& atom : topology.atoms) {
    if (types[index] == "EP") {
      atom.mass = 0;
      const std::size_t count = topology.typeCount;
      const auto row = topology.lennardJones.begin() + static_cast<std::ptrdiff_t>(atom.type * count);
      if (std::any_of(row, row + topology.typeCount,
                      [](const auto& term) { return term.a != 0 || term.b != 0; })) {
        refuse(topology, index, "is an extra point with Lennard-Jones terms, which is not implemented");
      }
    } else if (atom.mass == 0) {
      refuse(topology, index, "is massless, but sander takes only the atom type EP for an extra point");
    }
    ++index;
  }
  if (const auto found = std::ranges::count(types, "EP"); std::cmp_not_equal(found, declared)) {
    throw InputError(fmt::format("{}: POINTERS gives {} extra points, but {} atoms have the type EP",
                                 topology.fileName, declared, found));
  }
}

/// Each atom's extra points. Only on an atom with two hydrogens, and not on sulphur, does sander place them
/// as in water.
std::vector<std::vector<int>> extraPointsByAtom(const System& topology,
                                                const std::vector<std::string>& types) {
  std::vector<std::vector<int>> points(topology.atoms.size());
  std::vector<int> hydrogens(topology.atoms.size());
  std::vector<int> others(topology.atoms.size());
  for (const System::Bond& bond : topology.bonds) {
    for (const auto [own, other] : {bond.atoms, Pair{bond.atoms[1], bond.atoms[0]}}) {
      if (types[other] != "EP") {
        ++(bond.hasHydrogen ? hydrogens : others)[own];
      } else if (bond.hasHydrogen) {
        refuse(topology, other,
               "is an extra point with a bond in BONDS_INC_HYDROGEN, where sander does not look for it");
      } else {
        points[own].push_back(other);
      }
    }
  }
  for (std::size_t atom = 0; atom < points.size(); ++atom) {
    const bool isSulphur = points[atom].size() == 2 && (types[atom] == "S" || types[atom] == "SH");
    if (!points[atom].empty() && (hydrogens[atom] != 2 || others[atom] != 0 || isSulphur)) {
      refuse(topology, points[atom].front(),
             "is an extra point or lone pair, and only those of 4- and 5-site water are implemented");
    }
  }
  return points;
}

/// sander excludes the ends of each bond, angle and dihedral, with their extra points, and ignores the file's
/// list. Other programs go by the list, so if the two differ the file has no one meaning.
void checkExclusions(const System& topology, const std::vector<std::vector<int>>& points) {
  std::vector<Pair> pairs;
  const auto exclude = [&](int a, int b) {
    if (topology.atoms[a].mass == 0 || topology.atoms[b].mass == 0) {
      return;
    }
    for (std::size_t i = 0; i <= points[a].size(); ++i) {
      for (std::size_t j = 0; j <= points[b].size(); ++j) {
        pairs.push_back(ordered(i == 0 ? a : points[a][i - 1], j == 0 ? b : points[b][j - 1]));
      }
    }
  };
  const auto excludeEnds = [&](const auto& terms) {
    for (const auto& term : terms) {
      exclude(term.atoms.front(), term.atoms.back());
    }
  };
  excludeEnds(topology.bonds);
  excludeEnds(topology.angles);
  excludeEnds(topology.dihedrals);
  for (int atom = 0; std::cmp_less(atom, points.size()); ++atom) {
    exclude(atom, atom);
  }
  std::erase_if(pairs, [](const Pair& pair) { return pair[0] == pair[1]; });
  std::ranges::sort(pairs);
  pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
  std::vector<Pair> differing;
  std::ranges::set_symmetric_difference(pairs, topology.exclusions, std::back_inserter(differing));
  if (!differing.empty()) {
    const bool isListed = std::ranges::binary_search(topology.exclusions, differing.front());
    refuse(topology, differing.front()[0],
           fmt::format("and {} are {} EXCLUDED_ATOMS_LIST, but sander goes by the bonds, angles and "
                       "dihedrals and would {} them; rebuild with tleap",
                       describeAtom(topology, differing.front()[1]), isListed ? "in" : "not in",
                       isListed ? "not exclude" : "exclude"));
  }
}

/// sander's SETTLE takes one oxygen mass, one hydrogen mass and two lengths for every water.
void checkWatersAreAlike(const System& topology) {
  std::map<std::string, double> values;
  for (const System::Bond& bond : topology.bonds) {
    const System::Atom& a = topology.atoms[bond.atoms[0]];
    const System::Atom& b = topology.atoms[bond.atoms[1]];
    const auto isOfWater = [&](const System::Atom& atom) {
      return topology.residueNames[atom.residue] == "WAT" &&
             (atom.name == "O" || atom.name == "H1" || atom.name == "H2");
    };
    const auto agrees = [&](const std::string& key, double value) {
      return values.try_emplace(key, value).first->second == value;
    };
    if (isOfWater(a) && isOfWater(b) && a.residue == b.residue &&
        !(agrees({a.name[0]}, a.mass) && agrees({b.name[0]}, b.mass) &&
          agrees(a.name[0] == b.name[0] ? "HH" : "OH", bond.length))) {
      refuse(topology, bond.atoms[0],
             "is in a water with masses or bonds of its own, which sander would not keep; give that residue "
             "another name");
    }
  }
}

}  // namespace

void applySanderRules(System& topology, const std::vector<std::string>& types, std::size_t extraPoints) {
  markExtraPoints(topology, types, extraPoints);
  checkExclusions(topology, extraPointsByAtom(topology, types));
  checkWatersAreAlike(topology);
  // Two dihedrals of a ring may have the same ends, and only the first counts.
  std::set<Pair> seen;
  std::erase_if(topology.pairs14, [&](const System::Pair14& pair) {
    return !seen.insert(ordered(pair.atoms[0], pair.atoms[1])).second;
  });
}

}  // namespace pmecheck::formats
