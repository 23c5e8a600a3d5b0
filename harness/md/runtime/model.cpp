#include "md/runtime/model.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>
#include <numbers>
#include <numeric>

#include "base/errors.h"
#include "formats/amber/mask.h"
#include "md/integrate/groups.h"
#include "md/listed/cmap_patches.h"
#include "md/pme/ewald_setup.h"

namespace pmecheck::md {
namespace {

using std::numbers::pi;

constexpr double kLongestEdge = 1e4;

Cell checkedCell(const formats::Restart& restart, const formats::Mdin& mdin) {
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

void addAtoms(Model& model, const System& topology, const formats::Mdin& mdin) {
  Parameters& params = model.params;
  std::vector<double> population(topology.typeCount);
  for (const System::Atom& atom : topology.atoms) {
    model.charges.push_back(atom.charge);
    model.masses.push_back(atom.mass);
    model.types.push_back(atom.type);
    ++population[atom.type];
    ++params.atomCount;
    params.realAtomCount += atom.mass > 0 ? 1 : 0;
    params.mass += atom.mass;
  }

  params.inverseRealAtomCount = 1.0 / params.realAtomCount;

  // sander takes a net charge this small for rounding in the file, and removes it.
  const auto net = static_cast<double>(std::accumulate(model.charges.begin(), model.charges.end(), 0.0L));
  if (std::abs(net) / kChargeUnit <= 0.01) {
    for (double& charge : model.charges) {
      charge -= net / params.atomCount;
    }
  }

  model.typeCount = topology.typeCount;
  double dispersion = 0;
  for (std::size_t i = 0; const auto& [a, b] : topology.lennardJones) {
    model.lennardJones.push_back({a, b});
    dispersion += population[i / population.size()] * population[i % population.size()] * b;
    ++i;
  }
  params.tailTimesVolume = mdin.vdwmeth == 1 ? -2 * pi * dispersion / (3 * std::pow(mdin.cut, 3)) : 0;
}

void addListedTerms(Model& model, const System& topology, const formats::Mdin& mdin) {
  ListedTerms<HostArray>& listed = model.listed;
  const auto isReal = [&](const auto& term) {
    return std::ranges::all_of(term.atoms, [&](int atom) { return model.masses[atom] > 0; });
  };
  for (const System::Bond& bond : topology.bonds) {
    if (isReal(bond) && !(bond.hasHydrogen && mdin.ntf == 2)) {
      listed.bonds.push_back({bond.atoms, bond.stiffness, bond.length});
    }
  }
  for (const System::Angle& angle : topology.angles) {
    if (isReal(angle)) {
      listed.angles.push_back({angle.atoms, angle.stiffness, angle.angle});
    }
  }
  for (const System::Dihedral& dihedral : topology.dihedrals) {
    // The file holds pi as 3.141594.
    const double phase = std::abs(dihedral.phase - pi) <= 1e-3 ? pi : dihedral.phase;
    if (isReal(dihedral) && dihedral.height != 0) {
      listed.dihedrals.push_back({dihedral.atoms, dihedral.height, dihedral.periodicity, phase});
    }
  }
  for (const System::Pair14& pair : topology.pairs14) {
    const auto [i, j] = pair.atoms;
    const auto& [a, b] = model.lennardJones[model.types[i] * model.typeCount + model.types[j]];
    listed.vdw14.push_back({pair.atoms, a / pair.vdwDivisor, b / pair.vdwDivisor});
    listed.elec14.push_back({pair.atoms, model.charges[i] * model.charges[j] / pair.elecDivisor});
  }
  for (const auto& [i, j] : topology.exclusions) {
    listed.exclusions.push_back({{i, j}, model.charges[i] * model.charges[j], model.params.alpha});
  }
}

void addCmaps(Model& model, const System& topology) {
  std::vector<int> firstPatches;
  for (const System::Map& map : topology.maps) {
    firstPatches.push_back(static_cast<int>(model.patches.size()));
    std::ranges::copy(patchesOf(map), std::back_inserter(model.patches));
  }
  for (const System::Cmap& cmap : topology.cmaps) {
    model.listed.cmaps.push_back({cmap.atoms, firstPatches[cmap.map], topology.maps[cmap.map].resolution});
  }
}

void checkAtomCount(const System& topology, const formats::Restart& restart) {
  if (restart.positions.size() != topology.atoms.size()) {
    throw InputError(fmt::format("{} has {} atoms, but {} has {}", restart.fileName, restart.positions.size(),
                                 topology.fileName, topology.atoms.size()));
  }
}

void addRestraints(Model& model, const System& topology, const formats::Mdin& mdin,
                   const formats::Restart& held) {
  checkAtomCount(topology, held);
  std::vector<double> weights(topology.atoms.size());
  for (const auto& [weight, mask] : mdin.restraints) {
    const std::vector<bool> selected = formats::selectAtoms(topology, mask, mdin.fileName);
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

void addMinimisation(Parameters& params, const formats::Mdin& mdin, int constraints) {
  params.degreesOfFreedom = 3 * params.atomCount - constraints;
  params.lastStep = std::max(mdin.maxcyc, 1);
  params.minimisation = {.isOn = true,
                         .steepestSteps = mdin.ntmin == 2 ? mdin.maxcyc : mdin.ncyc,
                         .refreshInterval = mdin.nsnb,
                         .goal = mdin.drms};
}

void addDynamics(Parameters& params, const formats::Mdin& mdin, const formats::Restart& restart,
                 int constraints) {
  // Friction holds the centre of mass by itself.
  const bool hasFriction = mdin.ntt == 3 && mdin.gammaLn > 0;
  params.driftInterval = hasFriction ? 0 : mdin.nscm;
  params.degreesOfFreedom = 3 * params.realAtomCount - constraints - (params.driftInterval > 0 ? 3 : 0);
  if (params.degreesOfFreedom < 1) {
    throw InputError(fmt::format("{}: nothing is left free to move; use nscm=0", mdin.fileName));
  }
  params.firstStep = mdin.irest;
  params.lastStep = mdin.nstlim;
  params.startTime = mdin.irest == 1 ? restart.time : mdin.t;
  params.energyFileInterval = mdin.ntwe;
  params.seed = static_cast<std::uint32_t>(mdin.ig);
  if (mdin.ntt == 1 || hasFriction) {
    params.thermostat = hasFriction ? Thermostat::langevin : Thermostat::berendsen;
    params.thermostatRate = hasFriction ? mdin.dt * mdin.gammaLn : mdin.dt / mdin.tautp;
  }
  if (mdin.ntp == 1) {
    params.barostat = mdin.barostat == 1 ? Barostat::berendsen : Barostat::monteCarlo;
    params.barostatRate = mdin.barostat == 1 ? 1e-6 * mdin.comp * mdin.dt / mdin.taup : 0;
    params.volumeMoveInterval = mdin.barostat == 1 ? 0 : mdin.mcbarint;
    params.targetPressure = mdin.pres0;
  }
}

}  // namespace

Model makeModel(const System& topology, const formats::Mdin& mdin, const formats::Restart& restart,
                const formats::Restart& held) {
  checkAtomCount(topology, restart);
  Model model;
  Parameters& params = model.params;
  params.cell = checkedCell(restart, mdin);
  params.cutoff = mdin.cut;
  params.moleculeCount = static_cast<int>(topology.moleculeSizes.size());
  params.dt = mdin.dt;
  params.inverseTimeStep = 1 / (mdin.dt * kTimeUnitsPerPs);
  params.speedLimit = mdin.vlimit > 0 ? mdin.vlimit : std::numeric_limits<double>::max();
  params.shakeTolerance = mdin.tol;
  params.printInterval = mdin.ntpr;
  params.restartInterval = mdin.ntwr;
  params.trajectoryInterval = mdin.ntwx;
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
  mdin.imin == 1 ? addMinimisation(params, mdin, constraints)
                 : addDynamics(params, mdin, restart, constraints);
  return model;
}

}  // namespace pmecheck::md
