#include "md/runtime/model.h"

#include <algorithm>
#include <limits>
#include <numbers>
#include <numeric>
#include <utility>

#include "base/errors.h"
#include "md/integrate/groups.h"
#include "md/listed/cmap_patches.h"
#include "md/pme/ewald_setup.h"

namespace pmecheck::md {
namespace {

using std::numbers::pi;

void addAtoms(Model& model, const System& system, const Protocol& protocol, const Conventions& conventions) {
  Parameters& params = model.params;
  std::vector<double> population(system.typeCount);
  const double unit = std::sqrt(conventions.coulombConstant) / kChargeUnit;
  for (const System::Atom& atom : system.atoms) {
    model.charges.push_back(atom.charge * unit);
    model.masses.push_back(atom.mass);
    model.types.push_back(atom.type);
    ++population[atom.type];
    ++params.atomCount;
    params.realAtomCount += atom.mass > 0 ? 1 : 0;
    params.mass += atom.mass;
  }

  params.inverseRealAtomCount = 1.0 / params.realAtomCount;

  const auto net = static_cast<double>(std::accumulate(model.charges.begin(), model.charges.end(), 0.0L));
  if (conventions.neutralises && std::abs(net) / kChargeUnit <= 0.01) {
    for (double& charge : model.charges) {
      charge -= net / params.atomCount;
    }
  }

  model.typeCount = system.typeCount;
  model.quartics = protocol.hasQuartics ? system.quartics : std::vector<double>{};
  params.hasQuartics = !model.quartics.empty();
  params.switchDistance = protocol.switchDistance;
  double dispersion = 0;
  for (std::size_t i = 0; const auto& [a, b] : system.lennardJones) {
    model.lennardJones.push_back({a, b});
    const std::size_t row = i / population.size();
    const std::size_t column = i++ % population.size();
    dispersion += conventions.hasWholeTail
                      ? population[row] * (population[column] + (row == column ? 1 : 0)) *
                            (b - a / (3 * std::pow(protocol.cutoff, 6))) / (1 + 1.0 / params.atomCount)
                      : population[row] * population[column] * b;
  }
  params.tailTimesVolume = protocol.hasTail ? -2 * pi * dispersion / (3 * std::pow(protocol.cutoff, 3)) : 0;
}

void addWell(Model& model, const FlatWell& well) {
  Well term{{well.bounds, well.lowerStiffness, well.upperStiffness}};
  term.count = static_cast<int>(well.groups.size());
  term.starts.fill(static_cast<int>(model.groupMembers.size()));
  std::size_t largest = 0;
  for (int index = 0; const std::vector<int>& group : well.groups) {
    double mass = 0;
    std::ranges::for_each(group, [&](int atom) { mass += model.masses[atom]; });
    for (const int atom : group) {
      model.groupMembers.push_back({atom, model.masses[atom] / mass});
    }
    std::fill(term.starts.begin() + ++index, term.starts.end(), static_cast<int>(model.groupMembers.size()));
    largest = std::max(largest, group.size());
  }
  for (int k = 0; std::cmp_less(k, largest); ++k) {
    for (int group = 0; group < 4; ++group) {
      const bool isLeft = term.starts[group] + k < term.starts[group + 1];
      const GroupMember member = model.groupMembers[isLeft ? term.starts[group] + k : term.starts[0]];
      term.atoms[group] = member.atom;
      term.shares[group] = isLeft ? member.share : 0;
    }
    term.carriesEnergy = k == 0;
    model.listed.wells.push_back(term);
  }
}

void addListedTerms(Model& model, const System& system, const Protocol& protocol,
                    const Conventions& conventions) {
  ListedTerms<HostArray>& listed = model.listed;
  const auto isReal = [&](const auto& term) {
    return std::ranges::all_of(term.atoms, [&](int atom) { return model.masses[atom] > 0; });
  };
  for (const System::Bond& bond : system.bonds) {
    if (isReal(bond) && !(bond.hasHydrogen && protocol.hasConstraints && !protocol.keepsConstrainedBonds)) {
      listed.bonds.push_back({bond.atoms, bond.stiffness, bond.length});
    }
  }
  for (const System::Bond& spring : system.ureyBradleys) {
    listed.ureyBradleys.push_back({spring.atoms, spring.stiffness, spring.length});
  }
  for (const System::Improper& improper : system.impropers) {
    listed.impropers.push_back({improper.atoms, improper.stiffness, improper.angle});
  }
  for (const FlatWell& well : protocol.wells) {
    addWell(model, well);
  }
  for (const System::Angle& angle : system.angles) {
    if (isReal(angle)) {
      listed.angles.push_back({angle.atoms, angle.stiffness, angle.angle});
    }
  }
  for (const System::Dihedral& dihedral : system.dihedrals) {
    const double square = std::round(dihedral.phase / (pi / 2)) * (pi / 2);
    const bool isSnapped =
        conventions.snapsPhases && std::abs(dihedral.phase - square) <= (square == pi ? 1e-3 : 1e-6);
    const double phase = isSnapped ? square : dihedral.phase;
    if (isReal(dihedral) && dihedral.height != 0) {
      listed.dihedrals.push_back({dihedral.atoms, dihedral.height, dihedral.periodicity, phase});
    }
  }
  for (const System::Pair14& pair : system.pairs14) {
    const auto [i, j] = pair.atoms;
    const auto [a, b] =
        pair.lennardJones.value_or(system.lennardJones[model.types[i] * model.typeCount + model.types[j]]);
    listed.vdw14.push_back({pair.atoms, a / pair.vdwDivisor, b / pair.vdwDivisor});
    listed.elec14.push_back({pair.atoms, model.charges[i] * model.charges[j] / pair.elecDivisor});
  }
  for (const auto& [i, j] : system.exclusions) {
    listed.exclusions.push_back({{i, j}, model.charges[i] * model.charges[j], model.params.alpha});
  }
}

void addCmaps(Model& model, const System& system, const Conventions& conventions) {
  std::vector<int> firstPatches;
  for (const System::Map& map : system.maps) {
    firstPatches.push_back(static_cast<int>(model.patches.size()));
    std::ranges::copy(patchesOf(map, conventions.cutsCmapSplines), std::back_inserter(model.patches));
  }
  for (const System::Cmap& cmap : system.cmaps) {
    model.listed.cmaps.push_back({cmap.atoms, firstPatches[cmap.map], system.maps[cmap.map].resolution});
  }
}

void addDynamics(Parameters& params, const Protocol& protocol, const Conventions& conventions,
                 int constraints) {
  params.comRemovalInterval = protocol.comRemovalInterval;
  params.degreesOfFreedom = 3 * params.realAtomCount - constraints - (params.comRemovalInterval > 0 ? 3 : 0);
  params.firstStep = protocol.isContinuation ? 1 : 0;
  params.startTime = protocol.startTime;
  params.energyFileInterval = protocol.energyFileInterval;
  params.seed = protocol.seed;
  params.thermostat = protocol.thermostat;
  params.thermostatRate =
      params.rescalesVelocities() ? params.dt / protocol.temperatureTime : params.dt * protocol.friction;
  if (protocol.thermostat == Thermostat::bussi && conventions.rescalesAtIntervals) {
    params.thermostatRate = std::clamp(protocol.temperatureTime / params.dt, 1.0, 2e9);
    params.rescalingInterval = static_cast<int>(params.thermostatRate);
  }
  params.barostat = protocol.barostat;
  params.barostatRate = protocol.barostat == Barostat::berendsen
                            ? protocol.compressibility * params.dt / protocol.pressureTime
                            : 0;
  params.volumeMoveInterval = protocol.volumeMoveInterval;
  params.axes = protocol.axes;
  params.targetPressure = protocol.pressure;
}

Model withTerms(const System& system, const Protocol& protocol, const Conventions& conventions,
                const Cell& cell) {
  Model model;
  model.params.cell = cell;
  model.params.cutoff = protocol.cutoff;
  model.params.moleculeCount = static_cast<int>(system.moleculeSizes.size());
  addAtoms(model, system, protocol, conventions);
  addEwald(model, protocol, conventions);
  addListedTerms(model, system, protocol, conventions);
  addCmaps(model, system, conventions);
  for (const auto& [atom, stiffness, target, centre] : protocol.restraints) {
    model.listed.restraints.push_back({{atom}, stiffness, target, centre});
  }
  return model;
}

}  // namespace

Model makeForceModel(const System& system, const Protocol& protocol, const Conventions& conventions,
                     const Cell& cell) {
  Model model = withTerms(system, protocol, conventions, cell);
  model.params.removeNetForce = false;
  model.groupTypes.emplace_back();
  for (int atom = 0; atom < model.params.atomCount; ++atom) {
    model.groups.emplace_back().atoms.fill(atom);
  }
  return model;
}

Model makeModel(const System& system, const Protocol& protocol, const Conventions& conventions,
                const Cell& cell) {
  Model model = withTerms(system, protocol, conventions, cell);
  Parameters& params = model.params;
  params.dt = protocol.timeStep;
  params.inverseTimeStep = 1 / (params.dt * kTimeUnitsPerPs);
  params.speedLimit = protocol.speedLimit > 0 ? protocol.speedLimit : std::numeric_limits<double>::max();
  params.shakeTolerance = protocol.constraintTolerance;
  params.lastStep = protocol.steps;
  params.printInterval = protocol.printInterval;
  params.restartInterval = protocol.restartInterval;
  params.trajectoryInterval = protocol.frameInterval;
  if (!protocol.ramps.empty()) {
    model.ramps = {{.from = protocol.temperature}};
    model.ramps.insert(model.ramps.end(), protocol.ramps.begin(), protocol.ramps.end());
  }
  const int constraints = addGroups(model, system, protocol);
  if (protocol.minimisation.isOn) {
    params.minimisation = protocol.minimisation;
    params.degreesOfFreedom = 3 * params.atomCount - constraints;
  } else if (addDynamics(params, protocol, conventions, constraints);
             params.degreesOfFreedom < (params.thermostat == Thermostat::bussi ? 3 : 1)) {
    throw InputError(system.fileName + ": nothing is left free to move; use nscm=0");
  }
  return model;
}

}  // namespace pmecheck::md
