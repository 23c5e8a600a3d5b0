#include "md/model.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <numbers>
#include <numeric>

#include "formats/errors.h"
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

void addDynamics(Rules& rules, const Mdin& mdin, const Restart& restart, int constraints) {
  rules.degreesOfFreedom = 3 * rules.realAtomCount - constraints - (mdin.nscm > 0 ? 3 : 0);
  if (rules.degreesOfFreedom < 1) {
    throw InputError(fmt::format("{}: nothing is left free to move; use nscm=0", mdin.fileName));
  }
  rules.firstStep = mdin.irest;
  rules.lastStep = mdin.nstlim;
  rules.startTime = mdin.irest == 1 ? restart.time : mdin.t;
  rules.dt = mdin.dt;
  rules.speedLimit = mdin.vlimit > 0 ? mdin.vlimit : std::numeric_limits<double>::max();
  rules.shakeTolerance = mdin.tol;
  rules.printInterval = mdin.ntpr;
  rules.energyFileInterval = mdin.ntwe;
  rules.restartInterval = mdin.ntwr;
  rules.driftInterval = mdin.nscm;
  rules.thermostatRate = mdin.ntt == 1 ? mdin.dt / mdin.tautp : 0;
  rules.targetKinetic = rules.degreesOfFreedom * kBoltzmann * mdin.temp0 / 2;
  rules.hasBarostat = mdin.ntp == 1;
  rules.barostatRate = 1e-6 * mdin.comp * mdin.dt / mdin.taup;
  rules.targetPressure = mdin.pres0;
}

}  // namespace

Model makeModel(const Topology& topology, const Mdin& mdin, const Restart& restart) {
  if (restart.positions.size() != topology.atoms.size()) {
    throw InputError(fmt::format("{} has {} atoms, but {} has {}", restart.fileName, restart.positions.size(),
                                 topology.fileName, topology.atoms.size()));
  }
  Model model;
  model.rules.cell = checkedCell(restart, mdin);
  model.rules.cutoff = mdin.cut;
  addAtoms(model, topology, mdin);
  addEwald(model, mdin);
  addListedTerms(model, topology, mdin);
  addDynamics(model.rules, mdin, restart, addGroups(model, topology, mdin));
  return model;
}

State makeState(const Model& model, const Mdin& mdin, const Restart& restart) {
  if (mdin.ntx != 1 && restart.velocities.empty()) {
    throw InputError(fmt::format("{} has no velocities, which ntx={} in {} needs", restart.fileName, mdin.ntx,
                                 mdin.fileName));
  }
  State state;
  state.scalars.step = model.rules.firstStep;
  state.velocities.resize(restart.positions.size());
  for (std::size_t i = 0; const auto& [x, y, z] : restart.positions) {
    state.positions.push_back({x, y, z});
    if (mdin.ntx != 1 && model.masses[i] > 0) {
      const auto& [vx, vy, vz] = restart.velocities[i];
      state.velocities[i] = {vx, vy, vz};
      state.scalars.lastKinetic += model.masses[i] * (vx * vx + vy * vy + vz * vz) / 2;
    }
    ++i;
  }
  return state;
}

}  // namespace pmecheck
