#include "formats/openmm/nonbonded_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include "formats/openmm/units.h"
#include "system/mixing.h"

namespace pmecheck::formats::openmm {
namespace {

constexpr std::size_t kMostTypes = 2000;
constexpr int kLargestGrid = 1024;

/// The table of AmberPrmtopFile and CharmmPsfFile, which holds the root of a.
constexpr std::string_view kRootTable = "(a/r6)^2-b/r6;r6=r^6;a=acoef(type1,type2);b=bcoef(type1,type2)";
/// The table of ForceField.
constexpr std::string_view kPlainTable = "acoef(type1,type2)/r^12-bcoef(type1,type2)/r^6";

SigmaEpsilon sigmaEpsilonIn(const SerializedFile& file, Node node) {
  const SigmaEpsilon pair{file.real(node, "sig") / kLength, file.real(node, "eps") / kEnergy};
  if (pair.sigma < 0 || pair.epsilon < 0) {
    file.fail(node, "sigma and epsilon cannot be negative");
  }
  return pair.epsilon == 0 ? SigmaEpsilon{} : pair;
}

void checkOptions(const SerializedFile& file, Node force, Lacking& lacking) {
  constexpr std::array methods{"NoCutoff", "CutoffNonPeriodic", "CutoffPeriodic", "Ewald", "PME", "LJPME"};
  if (const int method = file.index(force, "method", methods.size()); method != kPme) {
    lacking.insert(fmt::format("the nonbonded method {}", methods[method]));
  }
  if (isSet(force, "useSwitchingFunction")) {
    lacking.insert("a switching function");
  }
  if (!force.child("ParticleOffsets").first_child().empty() ||
      !force.child("ExceptionOffsets").first_child().empty()) {
    lacking.insert("parameter offsets");
  }
  if (force.attribute("includeDirectSpace").as_int(1) == 0) {
    lacking.insert("a NonbondedForce without direct space");
  }
}

/// Where the file gives no alpha, OpenMM derives it and the grid from a tolerance and the System's own box.
void readEwald(const SerializedFile& file, Node force, Protocol& protocol) {
  protocol.cutoff = file.real(force, "cutoff") / kLength;
  protocol.order = 5;
  protocol.hasTail = isSet(force, "dispersionCorrection");
  protocol.alpha = force.attribute("alpha").as_double() * kLength;
  if (protocol.alpha != 0) {
    const auto size = [&](const char* name) { return file.index(force, name, kLargestGrid + 1); };
    protocol.grid = {size("nx"), size("ny"), size("nz")};
  } else {
    const double tolerance = file.real(force, "ewaldTolerance");
    protocol.alpha = std::sqrt(-std::log(2 * tolerance)) / protocol.cutoff;
    const auto size = [&](double edge) {
      const double points = std::ceil(2 * protocol.alpha * edge / (3 * std::pow(tolerance, 0.2)));
      return points >= 0 && points <= kLargestGrid ? std::max(static_cast<int>(points), 6) : 0;
    };
    const Edges<double> box = file.box();
    protocol.grid = {size(box.ax), size(box.by), size(box.cz)};
  }
  if (!(protocol.cutoff > 0 && protocol.alpha > 0 &&
        protocol.alpha * protocol.cutoff <= kStrongestScreening &&
        std::min({protocol.grid.x, protocol.grid.y, protocol.grid.z}) >= protocol.order)) {
    file.fail(force, fmt::format("the Ewald sum must have alpha times the cutoff above 0 and up to {}, and "
                                 "from {} to {} grid points a side",
                                 kStrongestScreening, protocol.order, kLargestGrid));
  }
}

/// The coefficients of a custom force, by its own types.
struct Table {
  std::size_t size = 1;
  std::vector<System::LennardJones> pairs{{}};
  std::vector<int> types;
};

Table readTable(const SerializedFile& file, Node force, std::size_t atomCount) {
  Table table{.types = std::vector<int>(atomCount)};
  if (force.empty()) {
    return table;
  }
  const auto function = [&](const char* name) {
    return force.child("Functions").find_child_by_attribute("name", name);
  };
  table.size = file.index(function("acoef"), "xsize", kMostTypes);
  const std::vector<Node> as = file.list(function("acoef"), "Values", table.size * table.size);
  const std::vector<Node> bs = file.list(function("bcoef"), "Values", as.size());
  const int power = expressionOf(force) == kRootTable ? 2 : 1;
  table.pairs.clear();
  for (std::size_t k = 0; k < as.size(); ++k) {
    table.pairs.push_back({std::pow(file.real(as[k], "v"), power) / (kEnergy * std::pow(kLength, 12)),
                           file.real(bs[k], "v") / (kEnergy * std::pow(kLength, 6))});
  }
  std::ranges::transform(file.list(force, "Particles", atomCount), table.types.begin(),
                         [&](Node particle) { return file.index(particle, "param1", table.size); });
  return table;
}

void readParticles(const SerializedFile& file, Node force, const Table& table, System& system) {
  std::map<std::tuple<double, double, int>, int> typeIndex;
  std::vector<SigmaEpsilon> types;
  std::vector<int> tableTypes;
  for (std::size_t i = 0; const Node particle : file.list(force, "Particles", system.atoms.size())) {
    const SigmaEpsilon own = sigmaEpsilonIn(file, particle);
    const auto [entry, isNew] =
        typeIndex.try_emplace({own.sigma, own.epsilon, table.types[i]}, static_cast<int>(types.size()));
    if (isNew) {
      types.push_back(own);
      tableTypes.push_back(table.types[i]);
    }
    if (types.size() > kMostTypes) {
      file.fail(particle, fmt::format("more than {} Lennard-Jones types are not supported", kMostTypes));
    }
    system.atoms[i].type = entry->second;
    system.atoms[i++].charge = file.real(particle, "q") / kCharge;
  }
  system.typeCount = static_cast<int>(types.size());
  system.lennardJones = lorentzBerthelotTable(types);
  for (std::size_t k = 0; System::LennardJones& pair : system.lennardJones) {
    const auto [a, b] = table.pairs[tableTypes[k / types.size()] * table.size + tableTypes[k % types.size()]];
    pair = {pair.a + a, pair.b + b};
    ++k;
  }
}

std::vector<std::array<int, 2>> sortedPairs(const SerializedFile& file, const std::vector<Node>& nodes,
                                            std::size_t atomCount) {
  std::vector<std::array<int, 2>> pairs;
  for (const Node node : nodes) {
    std::ranges::sort(pairs.emplace_back(file.atoms<2>(node, atomCount)));
  }
  std::ranges::sort(pairs);
  if (std::ranges::adjacent_find(pairs) != pairs.end()) {
    file.fail(nodes[0].parent(), "lists a pair of particles twice");
  }
  return pairs;
}

void readExceptions(const SerializedFile& file, Node force, System& system, Lacking& lacking) {
  const std::vector<Node> exceptions = file.list(force, "Exceptions");
  system.exclusions = sortedPairs(file, exceptions, system.atoms.size());
  for (const Node exception : exceptions) {
    const auto [i, j] = file.atoms<2>(exception, system.atoms.size());
    const double product = file.real(exception, "q") / (kCharge * kCharge);
    const double unscaled = system.atoms[i].charge * system.atoms[j].charge;
    const SigmaEpsilon own = sigmaEpsilonIn(file, exception);
    if (product != 0 && unscaled == 0) {
      lacking.insert("charged exceptions between particles without charge");
    } else if (product != 0 || own.epsilon != 0) {
      const double divisor = product != 0 ? unscaled / product : std::numeric_limits<double>::infinity();
      system.pairs14.push_back({{i, j}, divisor, 1, lennardJonesOf(own)});
    }
  }
}

}  // namespace

bool isLennardJonesTable(Node force) {
  const std::string expression = expressionOf(force);
  const auto isTable = [&](const char* name) {
    return typeOf(force.child("Functions").find_child_by_attribute("name", name)) == "Discrete2DFunction";
  };
  return (expression == kRootTable || expression == kPlainTable) && isTable("acoef") && isTable("bcoef") &&
         std::string_view(force.child("PerParticleParameters").first_child().attribute("name").value()) ==
             "type" &&
         force.attribute("method").as_int() == kCutoffPeriodic &&
         force.child("InteractionGroups").first_child().empty();
}

void readNonbonded(const SerializedFile& file, Node force, Node table, Setup& setup, Lacking& lacking) {
  System& system = setup.system;
  checkOptions(file, force, lacking);
  readEwald(file, force, setup.protocol);
  readParticles(file, force, readTable(file, table, system.atoms.size()), system);
  readExceptions(file, force, system, lacking);
  if (table.empty()) {
    return;
  }
  // OpenMM integrates a custom force's tail numerically, to five digits.
  setup.protocol.hasTail = false;
  if (isSet(table, "useSwitchingFunction")) {
    lacking.insert("a switching function");
  }
  if (file.real(table, "cutoff") != file.real(force, "cutoff") ||
      sortedPairs(file, file.list(table, "Exclusions"), system.atoms.size()) != system.exclusions) {
    lacking.insert("a CustomNonbondedForce with a cutoff or exclusions of its own");
  }
}

}  // namespace pmecheck::formats::openmm
