#include "engines/gromacs/gromacs.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "base/errors.h"
#include "engines/adaptation.h"
#include "engines/gromacs/mdp.h"
#include "engines/gromacs/mdrun.h"
#include "formats/gromacs/g96.h"
#include "formats/gromacs/md_log.h"
#include "formats/gromacs/top.h"
#include "formats/gromacs/tpr.h"
#include "formats/gromacs/tpr_bytes.h"

namespace pmecheck::engines {
namespace {

/// The largest alpha x cutoff for which GROMACS's fit of erfc is made.
constexpr double kWidestFit = 4;
/// The length of a user's own run. With couplings, it is two of their turns at GROMACS's longest usual
/// interval.
constexpr int kOwnSteps = 20;
constexpr int kOwnCoupledSteps = 102;
constexpr int kOwnPrintInterval = 5;

void checkTerms(const System& system) {
  if (std::ranges::any_of(system.dihedrals, [](const auto& term) {
        return term.periodicity != std::round(term.periodicity);
      })) {
    throw Unsupported("dihedrals whose periodicity is no whole number");
  }
  // The kernel for force-only steps puts a floor of FLT_EPSILON nm^2 under each squared length.
  if (std::ranges::any_of(system.bonds, [](const auto& bond) { return bond.length == 0; })) {
    throw Unsupported("bonds of no length, whose force GROMACS gets wrong below 0.0035 Å");
  }
  std::map<int, int> mapAt;
  for (const System::Cmap& cmap : system.cmaps) {
    if (system.maps[cmap.map].resolution != system.maps[system.cmaps.front().map].resolution) {
      throw Unsupported("CMAP grids of several sizes");
    }
    if (mapAt.try_emplace(cmap.atoms[2], cmap.map).first->second != cmap.map) {
      throw Unsupported("two CMAP grids on one atom");
    }
  }
}

void adaptMesh(Setup& setup, const Launch& launch, Changes& changes) {
  Protocol& protocol = setup.protocol;
  if (launch.isOnGpu) {
    useOrder(setup, 4, changes);
  }
  const int least = 2 * (protocol.order - 1);
  const Vec3<int> asked = protocol.grid;
  protocol.grid = {std::max(asked.x, least), std::max(asked.y, least), std::max(asked.z, least)};
  if (protocol.grid != asked) {
    changes.push_back(fmt::format("at least {} grid points on each side", least));
  }
  if (protocol.alpha * protocol.cutoff > kWidestFit) {
    protocol.alpha = kWidestFit / protocol.cutoff;
    changes.push_back(fmt::format("an Ewald coefficient of {:.4g} per Å", protocol.alpha));
  }
}

void adaptCouplings(Protocol& protocol, Changes& changes) {
  if (protocol.barostat == Barostat::monteCarlo) {
    protocol.barostat = Barostat::berendsen;
    protocol.compressibility = 4.5e-5;  // water's
    protocol.pressureTime = 1;
    protocol.volumeMoveInterval = 0;
    changes.emplace_back("Berendsen's barostat for Monte Carlo");
  }
  if (std::exchange(protocol.comRemovalInterval, 0) > 0) {
    changes.emplace_back("no removal of the centre's motion");
  }
  protocol.speedLimit = 0;
}

/// Brings each molecule back to the box as a whole. mdrun would do so in float, one edge at a time, and the
/// start would no longer meet its constraints.
void wrapMolecules(Setup& setup) {
  const Cell cell = Cell::from(setup.start.box);
  for (auto first = setup.start.positions.begin(); const int size : setup.system.moleculeSizes) {
    const Vec3d place = cell.toFraction(*first);
    const Vec3d shift =
        cell.edges.toCartesian({std::floor(place.x), std::floor(place.y), std::floor(place.z)});
    first = std::for_each_n(first, size, [&](Vec3d& position) { position -= shift; });
  }
}

/// A restrained water would be a second kind of molecule with SETTLE, which grompp refuses.
void freeWater(Setup& setup, Changes& changes) {
  std::set<std::array<int, 2>> fixed;
  for (const System::Bond& bond : setup.system.bonds) {
    if (bond.hasHydrogen && setup.protocol.usesSettle && setup.protocol.hasConstraints) {
      fixed.insert({std::ranges::min(bond.atoms), std::ranges::max(bond.atoms)});
    }
  }
  std::vector<bool> isWater;
  for (const int size : setup.system.moleculeSizes) {
    const auto o = static_cast<int>(isWater.size());
    isWater.insert(
        isWater.end(), size,
        fixed.contains({o, o + 1}) && fixed.contains({o, o + 2}) && fixed.contains({o + 1, o + 2}));
  }
  if (std::erase_if(setup.protocol.restraints,
                    [&](const Protocol::Restraint& r) { return isWater[r.atom]; }) > 0) {
    changes.emplace_back("no restraints on rigid water");
  }
}

Changes adapt(Setup& setup, const Launch& launch) {
  Changes changes;
  if (!launch.ownInputs.empty()) {
    return changes;
  }
  useCommonFeatures(setup, changes);
  checkTerms(setup.system);
  useMixingRule(setup.system);
  useLinearSites(setup, changes);
  // Its correction leaves out the excluded pairs, and changes no force.
  if (std::exchange(setup.protocol.hasTail, false)) {
    changes.emplace_back("no tail correction");
  }
  adaptCouplings(setup.protocol, changes);
  useReducedBox(setup);
  if (!(gromacs::roomForBuffer(setup) > 1)) {
    useWidth(setup, 2 * (setup.protocol.cutoff + 1.5), changes);
    useReducedBox(setup);
  }
  adaptMesh(setup, launch, changes);
  useMeshWithoutAmbiguity(setup, changes);
  freeWater(setup, changes);
  wrapMolecules(setup);
  return changes;
}

formats::Tpr ownTpr(const Launch& launch) {
  const std::string& name = launch.ownInputs.front();
  if (launch.ownInputs.size() > 1 || !lowerCase(name).ends_with(".tpr")) {
    throw InputError("GROMACS takes one .tpr, and no other input");
  }
  const std::string bytes = readFile(launch.folder / name);
  writeFile(launch.folder / "topol.tpr", bytes);
  return formats::readTpr(bytes, TextFile(name, launch.capture({"dump", "-quiet", "-s", "topol.tpr"})));
}

Setup readSetup(const Launch& launch) {
  formats::Tpr tpr = ownTpr(launch);
  if (!tpr.lacking.empty()) {
    throw Unsupported(fmt::format("{}", fmt::join(tpr.lacking, ", ")));
  }
  Protocol& protocol = tpr.setup.protocol;
  const bool hasBarostat = protocol.barostat != Barostat::none;
  protocol.steps =
      hasBarostat || tpr.couplings.thermostat != Couplings::Thermostat::none ? kOwnCoupledSteps : kOwnSteps;
  // Each pressure that moves the box must be printed.
  const int interval = tpr.couplings.barostatInterval;
  protocol.printInterval = hasBarostat && interval % kOwnPrintInterval != 0 ? interval : kOwnPrintInterval;
  return std::move(tpr.setup);
}

std::pair<std::vector<std::string>, std::string> plainRun(const std::vector<std::string>& ownInputs) {
  return {
      {"mdrun", "-s", ownInputs.front(), "-nsteps", std::to_string(kOwnSteps), "-notunepme", "-noconfout"},
      "md.log"};
}

std::optional<std::string> cardIn(std::string_view text) {
  const formats::MdLog log = formats::readMdLog(text);
  return log.hasStarted ? std::optional(log.card) : std::nullopt;
}

Output runOwn(const Setup& setup, const Launch& launch) {
  const formats::Tpr tpr = ownTpr(launch);
  const Protocol& protocol = setup.protocol;
  writeFile(launch.folder / "topol.tpr",
            formats::gromacs::withOutput(readFile(launch.folder / "topol.tpr"), tpr.dump, protocol.steps,
                                         protocol.frameInterval, protocol.printInterval));
  // Its columns for listed terms may be others than ours, and its kinetic energy is of several groups.
  return gromacs::runTpr(setup, launch,
                         {protocol.printInterval,
                          true,
                          {Term::bond, Term::angle, Term::dihedral, Term::kinetic},
                          tpr.couplings,
                          tpr.dump.longInteger("ld-seed")});
}

Output run(const Setup& setup, const Launch& launch) {
  if (!launch.ownInputs.empty()) {
    return runOwn(setup, launch);
  }
  writeFile(launch.folder / "grompp.mdp", gromacs::formatMdp(setup));
  writeFile(launch.folder / "topol.top", formats::formatTop(setup.system, setup.protocol));
  writeFile(launch.folder / "conf.g96", formats::formatG96(setup.start));
  // grompp warns of much that the cases do on purpose, such as a net charge and Berendsen's couplings.
  std::vector<std::string> arguments{"grompp",   "-f", "grompp.mdp", "-p",       "topol.top", "-c",
                                     "conf.g96", "-o", "topol.tpr",  "-maxwarn", "1000"};
  if (!setup.protocol.restraints.empty()) {
    Frame targets{.box = setup.start.box, .positions = setup.start.positions};
    for (const Protocol::Restraint& restraint : setup.protocol.restraints) {
      targets.positions[restraint.atom] = restraint.target;
    }
    writeFile(launch.folder / "restraint.g96", formats::formatG96(targets));
    arguments.insert(arguments.end(), {"-r", "restraint.g96"});
  }
  launch.execute(arguments, "", {});
  return gromacs::runTpr(setup, launch,
                         {gromacs::energyInterval(setup.protocol), gromacs::hasUsualBuffer(setup.protocol)});
}

}  // namespace

constinit const Engine kGromacs{.kind = "gromacs",
                                .precisions = onePrecision,
                                .adapt = adapt,
                                .run = run,
                                .conventions = gromacs::kConventions,
                                .arithmetic = gromacs::arithmeticOf,
                                .cardIn = cardIn,
                                .readSetup = readSetup,
                                .plainRun = plainRun};

}  // namespace pmecheck::engines
