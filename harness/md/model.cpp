#include "md/model.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>
#include <numbers>
#include <numeric>

#include "formats/errors.h"
#include "formats/mask.h"
#include "md/cmap_patches.h"
#include "md/ewald_setup.h"
#include "md/groups.h"

namespace pmecheck {
namespace {

using std::numbers::pi;

constexpr double kLongestEdge = 1e4;

Cell checkedCell(const Restart& restart, const Mdin& mdin) {
  const Cell cell = Cell::from(restart.lengths, restart.angles);
  const auto [shortest, longest] = std::ranges::minmax(restart.lengths);
  const auto [sharpest, widest] = std::ranges::minmax(restart.angles);
  if (!(cell.volume > 0 && shortest > 0 && longest <= kLongestEdge && sharpest > 0 && widest < 180)) {
    throw InputError(fmt::format("{}: the box {} with angles {} is not a cell with edges up to {} Å",
                                 restart.fileName, fmt::join(restart.lengths, " x "),
                                 fmt::join(restart.angles, ", "), kLongestEdge));
  }
  if (!(2 * mdin.cut < cell.narrowest)) {
    throw InputError(fmt::format("{}: cut={} needs a box wider than {} Å, but {} is {:.3f} Å wide",
                                 mdin.fileName, mdin.cut, 2 * mdin.cut, restart.fileName, cell.narrowest));
  }
  return cell;
}

void addAtoms(Model& model, const Topology& topology, const Mdin& mdin) {
  Rules& rules = model.rules;
  std::vector<double> population(topology.typeCount);
  for (const Topology::Atom& atom : topology.atoms) {
    model.charges.push_back(atom.charge);
    model.masses.push_back(atom.mass);
    model.types.push_back(atom.type);
    ++population[atom.type];
    ++rules.atomCount;
    rules.realAtomCount += atom.mass > 0 ? 1 : 0;
    rules.mass += atom.mass;
  }

  rules.inverseRealAtomCount = 1.0 / rules.realAtomCount;

  // sander takes a net charge this small for rounding in the file, and removes it.
  const auto net = static_cast<double>(std::accumulate(model.charges.begin(), model.charges.end(), 0.0L));
  if (std::abs(net) / kChargeUnit <= 0.01) {
    for (double& charge : model.charges) {
      charge -= net / rules.atomCount;
    }
  }

  model.typeCount = topology.typeCount;
  double dispersion = 0;
  for (std::size_t i = 0; const auto& [a, b] : topology.lennardJones) {
    model.lennardJones.push_back({a, b});
    dispersion += population[i / population.size()] * population[i % population.size()] * b;
    ++i;
  }
  rules.tailTimesVolume = mdin.vdwmeth == 1 ? -2 * pi * dispersion / (3 * std::pow(mdin.cut, 3)) : 0;
}

void addListedTerms(Model& model, const Topology& topology, const Mdin& mdin) {
  ListedTerms<HostArray>& listed = model.listed;
  const auto isReal = [&](const auto& term) {
    return std::ranges::all_of(term.atoms, [&](int atom) { return model.masses[atom] > 0; });
  };
  for (const Topology::Bond& bond : topology.bonds) {
    if (isReal(bond) && !(bond.hasHydrogen && mdin.ntf == 2)) {
      listed.bonds.push_back({bond.atoms, bond.stiffness, bond.length});
    }
  }
  for (const Topology::Angle& angle : topology.angles) {
    if (isReal(angle)) {
      listed.angles.push_back({angle.atoms, angle.stiffness, angle.angle});
    }
  }
  for (const Topology::Dihedral& dihedral : topology.dihedrals) {
    // The file holds pi as 3.141594.
    const double phase = std::abs(dihedral.phase - pi) <= 1e-3 ? pi : dihedral.phase;
    if (isReal(dihedral) && dihedral.height != 0) {
      listed.dihedrals.push_back({dihedral.atoms, dihedral.height, dihedral.periodicity, phase});
    }
  }
  for (const Topology::Pair14& pair : topology.pairs14) {
    const auto [i, j] = pair.atoms;
    const auto& [a, b] = model.lennardJones[model.types[i] * model.typeCount + model.types[j]];
    listed.vdw14.push_back({pair.atoms, a / pair.vdwDivisor, b / pair.vdwDivisor});
    listed.elec14.push_back({pair.atoms, model.charges[i] * model.charges[j] / pair.elecDivisor});
  }
  for (const auto& [i, j] : topology.exclusions) {
    listed.exclusions.push_back({{i, j}, model.charges[i] * model.charges[j], model.rules.alpha});
  }
}

void addCmaps(Model& model, const Topology& topology) {
  std::vector<int> firstPatches;
  for (const Topology::Map& map : topology.maps) {
    firstPatches.push_back(static_cast<int>(model.patches.size()));
    std::ranges::copy(patchesOf(map), std::back_inserter(model.patches));
  }
  for (const Topology::Cmap& cmap : topology.cmaps) {
    model.listed.cmaps.push_back({cmap.atoms, firstPatches[cmap.map], topology.maps[cmap.map].resolution});
  }
}

void checkAtomCount(const Topology& topology, const Restart& restart) {
  if (restart.positions.size() != topology.atoms.size()) {
    throw InputError(fmt::format("{} has {} atoms, but {} has {}", restart.fileName, restart.positions.size(),
                                 topology.fileName, topology.atoms.size()));
  }
}

void addRestraints(Model& model, const Topology& topology, const Mdin& mdin, const Restart& held) {
  checkAtomCount(topology, held);
  std::vector<double> weights(topology.atoms.size());
  for (const auto& [weight, mask] : mdin.restraints) {
    const std::vector<bool> selected = selectAtoms(topology, mask, mdin.fileName);
    if (std::ranges::find(selected, true) == selected.end()) {
      throw InputError(
          fmt::format("{}: the mask '{}' selects no atom of {}", mdin.fileName, mask, topology.fileName));
    }
    std::transform(weights.begin(), weights.end(), selected.begin(), weights.begin(),
                   [own = weight](double earlier, bool isSelected) { return isSelected ? own : earlier; });
  }
  const auto at = [&](int atom) {
    return Vec3d{held.positions[atom][0], held.positions[atom][1], held.positions[atom][2]};
  };
  for (int first = 0; const int size : topology.moleculeSizes) {
    Vec3d moment;
    double mass = 0;
    for (int atom = first; atom < first + size; ++atom) {
      moment += at(atom) * model.masses[atom];
      mass += model.masses[atom];
    }
    for (int atom = first; atom < first + size; ++atom) {
      if (weights[atom] != 0) {
        model.listed.restraints.push_back({{atom}, weights[atom], at(atom), moment * (1 / mass)});
      }
    }
    first += size;
  }
}

void addMinimisation(Rules& rules, const Mdin& mdin, int constraints) {
  rules.degreesOfFreedom = 3 * rules.atomCount - constraints;
  rules.lastStep = std::max(mdin.maxcyc, 1);
  rules.minimisation = {.isOn = true,
                        .steepestSteps = mdin.ntmin == 2 ? mdin.maxcyc : mdin.ncyc,
                        .refreshInterval = mdin.nsnb,
                        .goal = mdin.drms};
}

void addDynamics(Rules& rules, const Mdin& mdin, const Restart& restart, int constraints) {
  // Friction holds the centre of mass by itself.
  const bool hasFriction = mdin.ntt == 3 && mdin.gammaLn > 0;
  rules.driftInterval = hasFriction ? 0 : mdin.nscm;
  rules.degreesOfFreedom = 3 * rules.realAtomCount - constraints - (rules.driftInterval > 0 ? 3 : 0);
  if (rules.degreesOfFreedom < 1) {
    throw InputError(fmt::format("{}: nothing is left free to move; use nscm=0", mdin.fileName));
  }
  rules.firstStep = mdin.irest;
  rules.lastStep = mdin.nstlim;
  rules.startTime = mdin.irest == 1 ? restart.time : mdin.t;
  rules.energyFileInterval = mdin.ntwe;
  rules.seed = static_cast<std::uint32_t>(mdin.ig);
  if (mdin.ntt == 1 || hasFriction) {
    rules.thermostat = hasFriction ? Thermostat::langevin : Thermostat::berendsen;
    rules.thermostatRate = hasFriction ? mdin.dt * mdin.gammaLn : mdin.dt / mdin.tautp;
  }
  if (mdin.ntp == 1) {
    rules.barostat = mdin.barostat == 1 ? Barostat::berendsen : Barostat::monteCarlo;
    rules.barostatRate = mdin.barostat == 1 ? 1e-6 * mdin.comp * mdin.dt / mdin.taup : 0;
    rules.volumeMoveInterval = mdin.barostat == 1 ? 0 : mdin.mcbarint;
    rules.targetPressure = mdin.pres0;
  }
}

}  // namespace

Model makeModel(const Topology& topology, const Mdin& mdin, const Restart& restart, const Restart& held) {
  checkAtomCount(topology, restart);
  Model model;
  Rules& rules = model.rules;
  rules.cell = checkedCell(restart, mdin);
  rules.cutoff = mdin.cut;
  rules.moleculeCount = static_cast<int>(topology.moleculeSizes.size());
  rules.dt = mdin.dt;
  rules.inverseTimeStep = 1 / (mdin.dt * kTimeUnitsPerPs);
  rules.speedLimit = mdin.vlimit > 0 ? mdin.vlimit : std::numeric_limits<double>::max();
  rules.shakeTolerance = mdin.tol;
  rules.printInterval = mdin.ntpr;
  rules.restartInterval = mdin.ntwr;
  rules.trajectoryInterval = mdin.ntwx;
  if (!mdin.ramps.empty()) {
    // The last ramp that covers a step counts, and temp0 where none does.
    model.ramps = {{.from = mdin.temp0}};
    model.ramps.insert(model.ramps.end(), mdin.ramps.begin(), mdin.ramps.end());
  }
  addAtoms(model, topology, mdin);
  addEwald(model, mdin);
  addListedTerms(model, topology, mdin);
  addCmaps(model, topology);
  const int constraints = addGroups(model, topology, mdin);
  if (mdin.ntr == 1) {
    addRestraints(model, topology, mdin, held);
  }
  mdin.imin == 1 ? addMinimisation(rules, mdin, constraints) : addDynamics(rules, mdin, restart, constraints);
  return model;
}

}  // namespace pmecheck
