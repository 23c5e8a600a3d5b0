#include "formats/gromacs/top.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "formats/gromacs/gromacs_units.h"

namespace pmecheck::formats {
namespace {

using namespace gromacs;

/// A line of a molecule type: atoms, then a function and its parameters.
struct Entry {
  std::string_view section;
  std::vector<int> atoms;
  std::string parameters;
};

class TopWriter {
 public:
  TopWriter(const System& system, const Protocol& protocol) : system_(system), protocol_(protocol) {
    assignTypes();
    addBonds();
    addAnglesAndDihedrals();
    addPairs();
    addSitesAndRestraints();
  }

  [[nodiscard]] std::string text() const {
    return fmt::format("[ defaults ]\n1 1 no 1 {}\n", 1 / commonDivisor().value_or(1)) + atomTypes() +
           mapTypes() + molecules();
  }

 private:
  /// A Lennard-Jones type, and the map on whose middle the atom lies or -1: GROMACS finds maps by types.
  using Type = std::pair<int, int>;

  void assignTypes() {
    std::vector<int> maps(system_.atoms.size(), -1);
    for (const System::Cmap& cmap : system_.cmaps) {
      maps[cmap.atoms[2]] = cmap.map;
    }
    for (std::size_t atom = 0; atom < maps.size(); ++atom) {
      const Type type{system_.atoms[atom].type, maps[atom]};
      typeOf_.push_back(types_.try_emplace(type, types_.size()).first->second);
    }
  }

  template <std::size_t Count>
  void add(std::string_view section, const std::array<int, Count>& atoms, std::string parameters) {
    entries_.push_back({section, {atoms.begin(), atoms.end()}, std::move(parameters)});
  }

  /// Bonds, angles and dihedrals of extra points exert no force.
  [[nodiscard]] bool isReal(const auto& term) const {
    return std::ranges::all_of(term.atoms, [&](int atom) { return system_.atoms[atom].mass > 0; });
  }

  void addBonds() {
    std::map<std::array<int, 2>, double> fixed;
    for (const System::Bond& bond : system_.bonds) {
      const bool isFixed = protocol_.hasConstraints && bond.hasHydrogen;
      if (isReal(bond) && isFixed) {
        const auto [low, high] = std::minmax(bond.atoms[0], bond.atoms[1]);
        fixed[{low, high}] = bond.length / kLength;
      }
      if (isReal(bond) && (!isFixed || protocol_.keepsConstrainedBonds)) {
        add("bonds", bond.atoms, fmt::format("1 {} {}", bond.length / kLength, bond.stiffness / kStiffness));
      }
    }
    if (protocol_.usesSettle) {
      takeSettles(fixed);
    }
    for (const auto& [atoms, length] : fixed) {
      add("constraints", atoms, fmt::format("1 {}", length));
    }
  }

  /// GROMACS settles one kind of water, whose hydrogens follow the oxygen.
  void takeSettles(std::map<std::array<int, 2>, double>& fixed) {
    std::optional<std::array<double, 4>> kind;
    const auto lengthOf = [&](int a, int b) { return fixed.contains({a, b}) ? fixed.at({a, b}) : 0; };
    for (int o = 0; std::cmp_less(o + 2, system_.atoms.size()); ++o) {
      const double arm = lengthOf(o, o + 1);
      const double base = lengthOf(o + 1, o + 2);
      const std::array own{arm, base, system_.atoms[o].mass, system_.atoms[o + 1].mass};
      if (arm > 0 && base > 0 && lengthOf(o, o + 2) == arm && system_.atoms[o + 2].mass == own[3] &&
          kind.value_or(own) == own) {
        kind = own;
        add("settles", std::array{o}, fmt::format("1 {} {}", arm, base));
        ties_.push_back({o, o + 2});
        fixed.erase({o, o + 1});
        fixed.erase({o, o + 2});
        fixed.erase({o + 1, o + 2});
      }
    }
  }

  void addAnglesAndDihedrals() {
    for (const System::Angle& angle : system_.angles) {
      if (isReal(angle)) {
        add("angles", angle.atoms,
            fmt::format("1 {} {}", angle.angle / kDegree, angle.stiffness / kAngleStiffness));
      }
    }
    for (const System::Dihedral& dihedral : system_.dihedrals) {
      if (isReal(dihedral) && dihedral.height != 0) {
        add("dihedrals", dihedral.atoms,
            fmt::format("9 {} {} {}", dihedral.phase / kDegree, dihedral.height / kEnergy,
                        std::lround(dihedral.periodicity)));
      }
    }
    for (const System::Cmap& cmap : system_.cmaps) {
      add("cmap", cmap.atoms, "1");
    }
  }

  /// None if the 1-4 pairs differ in it.
  [[nodiscard]] std::optional<double> commonDivisor() const {
    const auto& pairs = system_.pairs14;
    const bool isCommon =
        std::ranges::adjacent_find(pairs, std::not_equal_to(), &System::Pair14::elecDivisor) == pairs.end();
    return isCommon && !pairs.empty() ? std::optional(pairs.front().elecDivisor) : std::nullopt;
  }

  [[nodiscard]] std::string lennardJones(int first, int second, double divisor = 1) const {
    const auto& [a, b] = system_.lennardJones[first * system_.typeCount + second];
    return fmt::format("{} {}", b / kC6 / divisor, a / kC12 / divisor);
  }

  /// Only pairs of the first function, with one Coulomb factor for all, have SIMD and GPU kernels.
  void addPairs() {
    const bool hasCommonDivisor = commonDivisor().has_value();
    for (const System::Pair14& pair : system_.pairs14) {
      const System::Atom& i = system_.atoms[pair.atoms[0]];
      const System::Atom& j = system_.atoms[pair.atoms[1]];
      const std::string function = hasCommonDivisor
                                       ? "1 "
                                       : fmt::format("2 {} {} {} ", 1 / pair.elecDivisor,
                                                     i.charge / kChargeUnit, j.charge / kChargeUnit);
      add("pairs", pair.atoms, function + lennardJones(i.type, j.type, pair.vdwDivisor));
    }
    for (const std::array<int, 2>& pair : system_.exclusions) {
      add("exclusions", pair, "");
    }
  }

  void addSitesAndRestraints() {
    for (const System::LinearSite& site : system_.linearSites) {
      add("virtual_sites3", site.atoms,
          site.c == 0 ? fmt::format("1 {} {}", site.a, site.b)
                      : fmt::format("4 {} {} {}", site.a, site.b, site.c * kLength));
    }
    for (const Protocol::Restraint& restraint : protocol_.restraints) {
      add("position_restraints", std::array{restraint.atom},
          fmt::format("1 {0} {0} {0}", restraint.stiffness / kStiffness));
    }
  }

  [[nodiscard]] std::string atomTypes() const {
    std::string types = "[ atomtypes ]\n";
    std::string pairs = "[ nonbond_params ]\n";
    for (const auto& [first, i] : types_) {
      types += fmt::format("T{} 1 0 A {}\n", i, lennardJones(first.first, first.first));
      for (const auto& [second, j] : types_) {
        if (i < j) {
          pairs += fmt::format("T{} T{} 1 {}\n", i, j, lennardJones(first.first, second.first));
        }
      }
    }
    return types + pairs;
  }

  [[nodiscard]] std::string mapTypes() const {
    std::string text = system_.cmaps.empty() ? "" : "[ cmaptypes ]\n";
    std::set<std::array<int, 5>> written;
    for (const System::Cmap& cmap : system_.cmaps) {
      std::array<int, 5> types{};
      std::ranges::transform(cmap.atoms, types.begin(), [&](int atom) { return typeOf_[atom]; });
      if (written.insert(types).second) {
        const System::Map& map = system_.maps[cmap.map];
        text += fmt::format("T{0} 1 {1} {1}", fmt::join(types, " T"), map.resolution);
        // grompp has room for 19 characters in a number, and 4,095 in a line.
        for (int k = 0; const double energy : map.energies) {
          text += fmt::format("{}{:.13g}", k++ % 8 == 0 ? "\\\n" : " ", energy / kEnergy);
        }
        text += '\n';
      }
    }
    return text;
  }

  /// For each atom, the last one to which an entry that begins with it reaches.
  [[nodiscard]] std::vector<int> reaches() const {
    std::vector<int> reach(system_.atoms.size());
    const auto tie = [&](const auto& atoms) {
      const auto [low, high] = std::ranges::minmax(atoms);
      reach[low] = std::max(reach[low], high);
    };
    std::ranges::for_each(entries_, tie, &Entry::atoms);
    std::ranges::for_each(ties_, tie);
    return reach;
  }

  [[nodiscard]] std::string moleculeType(int first, int end, const std::vector<const Entry*>& entries) const {
    std::string text = "[ atoms ]\n";
    const auto out = std::back_inserter(text);
    for (int k = 1; first + k <= end; ++k) {
      const System::Atom& atom = system_.atoms[first + k - 1];
      fmt::format_to(out, "{0} T{1} 1 MOL X {0} {2} {3}\n", k, typeOf_[first + k - 1],
                     atom.charge / kChargeUnit, atom.mass);
    }
    for (std::string_view section; const Entry* const entry : entries) {
      if (std::exchange(section, entry->section) != entry->section) {
        fmt::format_to(out, "[ {} ]\n", section);
      }
      for (const int atom : entry->atoms) {
        fmt::format_to(out, "{} ", atom - first + 1);
      }
      text.append(entry->parameters) += '\n';
    }
    return text;
  }

  /// Equal molecules share a type, as in users' topologies: mdrun takes its update groups from those.
  [[nodiscard]] std::string molecules() const {
    const std::vector<int> reach = reaches();
    std::vector<int> starts;
    for (int atom = 0, last = -1; std::cmp_less(atom, reach.size()); ++atom) {
      if (atom > last) {
        starts.push_back(atom);
      }
      last = std::max(last, reach[atom]);
    }
    std::vector<std::vector<const Entry*>> entriesOf(starts.size());
    for (const Entry& entry : entries_) {
      entriesOf[std::ranges::upper_bound(starts, entry.atoms[0]) - starts.begin() - 1].push_back(&entry);
    }
    starts.push_back(static_cast<int>(reach.size()));

    std::string text;
    std::map<std::string, std::size_t> known;
    std::vector<std::pair<std::size_t, int>> blocks;
    for (std::size_t k = 0; k < entriesOf.size(); ++k) {
      const auto [type, isNew] =
          known.try_emplace(moleculeType(starts[k], starts[k + 1], entriesOf[k]), known.size());
      if (isNew) {
        text += fmt::format("[ moleculetype ]\nM{} 0\n{}", type->second, type->first);
      }
      if (blocks.empty() || blocks.back().first != type->second) {
        blocks.emplace_back(type->second, 0);
      }
      ++blocks.back().second;
    }
    text += "[ system ]\npmecheck\n[ molecules ]\n";
    for (const auto& [type, count] : blocks) {
      text += fmt::format("M{} {}\n", type, count);
    }
    return text;
  }

  const System& system_;
  const Protocol& protocol_;
  std::map<Type, int> types_;
  std::vector<int> typeOf_;
  std::vector<Entry> entries_;
  std::vector<std::array<int, 2>> ties_;  ///< atoms of one molecule that no entry names together
};

}  // namespace

std::string formatTop(const System& system, const Protocol& protocol) {
  return TopWriter(system, protocol).text();
}

}  // namespace pmecheck::formats
