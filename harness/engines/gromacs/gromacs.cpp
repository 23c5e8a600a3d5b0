#include "engines/gromacs/gromacs.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "engines/adaptation.h"
#include "engines/gromacs/mdp.h"
#include "engines/gromacs/mdrun.h"
#include "formats/gromacs/g96.h"
#include "formats/gromacs/top.h"

namespace pmecheck::engines {
namespace {

/// The largest alpha x cutoff for which GROMACS's fit of erfc is made.
constexpr double kWidestFit = 4;

void checkTerms(const System& system) {
  if (std::ranges::any_of(system.dihedrals, [](const auto& term) {
        return term.periodicity != std::round(term.periodicity);
      })) {
    throw Unsupported("dihedrals whose periodicity is no whole number");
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

Changes adapt(Setup& setup, const Launch& launch) {
  Changes changes;
  checkTerms(setup.system);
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
  wrapMolecules(setup);
  return changes;
}

Output run(const Setup& setup, const Launch& launch) {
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
  return gromacs::runTpr(setup, launch);
}

}  // namespace

const Engine kGromacs{.kind = "gromacs",
                      .precisions = [](bool /*isOnGpu*/) { return Engine::Precisions{}; },
                      .adapt = adapt,
                      .run = run,
                      .conventions = {},
                      .arithmetic = gromacs::arithmeticOf};

}  // namespace pmecheck::engines
