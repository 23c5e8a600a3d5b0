#include "formats/amber/sander_settings.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "base/errors.h"
#include "formats/amber/mask.h"
#include "system/setup.h"

namespace pmecheck::formats {
namespace {

constexpr double kLongestEdge = 1e4;

std::vector<Vec3d> vectorsOf(const std::vector<std::array<double, 3>>& triples) {
  std::vector<Vec3d> vectors(triples.size());
  std::ranges::transform(triples, vectors.begin(), [](const auto& v) { return Vec3d{v[0], v[1], v[2]}; });
  return vectors;
}

/// The root of erfc(alpha cut)/cut = tolerance.
double coefficientFor(double cutoff, double tolerance) {
  double low = 0;
  double high = 16 / cutoff;
  for (int i = 0; i < 64; ++i) {
    const double middle = (low + high) / 2;
    (std::erfc(middle * cutoff) / cutoff >= tolerance ? low : high) = middle;
  }
  return low;
}

void addEwald(Protocol& protocol, const Mdin& mdin, const Cell& cell) {
  protocol.alpha = mdin.ewCoeff > 0 ? mdin.ewCoeff : coefficientFor(mdin.cut, mdin.dsumTol);
  if (!(protocol.alpha > 0 && protocol.alpha * mdin.cut <= kStrongestScreening)) {
    throw InputError(fmt::format("{}: ew_coeff times cut is {:.3g}; above 0 and up to {} is supported",
                                 mdin.fileName, protocol.alpha * mdin.cut, kStrongestScreening));
  }
  const auto size = [&](int axis) {
    // sander's choice is the next product of 2, 3 and 5 from the whole Ångströms in the edge.
    const int points = mdin.nfft[axis] != 0 ? mdin.nfft[axis]
                                            : nextGridSize(std::max(static_cast<int>(cell.lengths[axis]), 6),
                                                           axis == 0 ? 2 : 1, 5);
    if (points < mdin.order || points > kLargestGrid) {
      throw InputError(fmt::format("{}: nfft{} is {}; from the spline order to {} is supported",
                                   mdin.fileName, axis + 1, points, kLargestGrid));
    }
    return points;
  };
  protocol.grid = {size(0), size(1), size(2)};
}

void checkAtomCount(const System& system, const Restart& restart) {
  if (restart.positions.size() != system.atoms.size()) {
    throw InputError(fmt::format("{} has {} atoms, but {} has {}", restart.fileName, restart.positions.size(),
                                 system.fileName, system.atoms.size()));
  }
}

void addRestraints(Protocol& protocol, const System& system, const Mdin& mdin, const Restart& restart,
                   const Restart& held) {
  checkAtomCount(system, held);
  std::vector<double> weights(system.atoms.size());
  for (const auto& [weight, mask] : mdin.restraints) {
    const std::vector<bool> selected = selectAtoms(system, vectorsOf(restart.positions), mask, mdin.fileName);
    if (std::ranges::find(selected, true) == selected.end()) {
      throw InputError(
          fmt::format("{}: the mask '{}' selects no atom of {}", mdin.fileName, mask, system.fileName));
    }
    std::transform(weights.begin(), weights.end(), selected.begin(), weights.begin(),
                   [own = weight](double earlier, bool isSelected) { return isSelected ? own : earlier; });
  }
  const std::vector<Vec3d> targets = vectorsOf(held.positions);
  const std::vector<Vec3d> centres = moleculeCentres(system, targets);
  for (std::size_t atom = 0; atom < weights.size(); ++atom) {
    if (weights[atom] != 0) {
      protocol.restraints.push_back({static_cast<int>(atom), weights[atom], targets[atom], centres[atom]});
    }
  }
}

void addForceFieldOptions(Protocol& protocol, const System& system, const Mdin& mdin) {
  const auto forbid = [&](bool isSo, std::string_view cause) {
    if (isSo) {
      throw InputError(fmt::format("{}, with {}: {}", mdin.fileName, system.fileName, cause));
    }
  };
  protocol.switchDistance = std::max(mdin.fswitch, 0.0);
  protocol.hasQuartics = mdin.lj1264 != 0;
  forbid(mdin.lj1264 == 1 && system.quartics.empty(),
         "lj1264=1 needs LENNARD_JONES_CCOEF; ParmEd's add12_6_4 adds it");
  forbid(mdin.fswitch > 0 && protocol.hasQuartics && !system.quartics.empty(),
         "sander does not take fswitch with 12-6-4 terms");
  protocol.wells = mdin.wells;
  for (const FlatWell& well : protocol.wells) {
    for (const std::vector<int>& group : well.groups) {
      for (const int atom : group) {
        forbid(std::cmp_greater_equal(atom, system.atoms.size()) || system.atoms[atom].mass == 0,
               fmt::format("&rst names atom {}, which is massless or does not exist", atom + 1));
      }
    }
  }
  // Where no water has the names given, sander finds none for SETTLE.
  protocol.waterNames = mdin.waterNames;
  for (const std::string& name : std::span(mdin.waterNames).subspan(1)) {
    protocol.usesSettle &=
        mdin.waterNames == usualWaterNames() ||
        std::ranges::any_of(system.atoms, [&](const System::Atom& atom) {
          return atom.name == name && system.residueNames[atom.residue] == mdin.waterNames[0];
        });
  }
}

void addDynamics(Protocol& protocol, const Mdin& mdin, const Restart& restart) {
  protocol.steps = mdin.nstlim;
  protocol.isContinuation = mdin.irest == 1;
  protocol.startTime = mdin.irest == 1 ? restart.time : mdin.t;
  protocol.startTemperature = mdin.ntx == 1 ? mdin.tempi : 0;
  protocol.seed = static_cast<std::uint32_t>(mdin.ig);
  protocol.comRemovalInterval = mdin.nscm;
  if (mdin.ntt == 1 || mdin.ntt == 11) {
    protocol.thermostat = mdin.ntt == 1 ? Thermostat::berendsen : Thermostat::bussi;
    protocol.temperatureTime = mdin.tautp;
  } else if (mdin.ntt == 3 && mdin.gammaLn > 0) {
    protocol.thermostat = Thermostat::langevin;
    protocol.friction = mdin.gammaLn;
    protocol.comRemovalInterval = 0;  // friction holds the centre of mass by itself
  }
  if (mdin.ntp > 1 && std::ranges::count(restart.angles, 90.0) < 3) {
    throw InputError(fmt::format("{}: ntp={} needs a rectangular box, but that of {} has the angles {}",
                                 mdin.fileName, mdin.ntp, restart.fileName, fmt::join(restart.angles, ", ")));
  }
  if (mdin.ntp > 0) {
    protocol.axes = {static_cast<PressureAxes::Kind>(mdin.ntp - 1), mdin.csurften - 1, mdin.ninterface,
                     mdin.csurften > 0 ? mdin.gammaTen * kTensionUnit : 0, mdin.baroscalingdir - 1};
    protocol.barostat = mdin.barostat == 1 ? Barostat::berendsen : Barostat::monteCarlo;
    protocol.pressure = mdin.pres0;
    protocol.compressibility = 1e-6 * mdin.comp;
    protocol.pressureTime = mdin.taup;
    protocol.volumeMoveInterval = mdin.barostat == 1 ? 0 : mdin.mcbarint;
  }
}

}  // namespace

Cell cellOf(const Restart& restart, const Mdin& mdin) {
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

Protocol protocolOf(const Mdin& mdin, const System& system, const Restart& restart, const Restart& held) {
  checkAtomCount(system, restart);
  Protocol protocol{.cutoff = mdin.cut,
                    .order = mdin.order,
                    .hasTail = mdin.vdwmeth == 1,
                    .hasConstraints = mdin.ntc == 2,
                    .keepsConstrainedBonds = mdin.ntf == 1,
                    .usesSettle = mdin.jfastw == 0,
                    .constraintTolerance = mdin.tol,
                    .timeStep = mdin.dt,
                    .speedLimit = std::max(mdin.vlimit, 0.0),
                    .temperature = mdin.temp0,
                    .ramps = mdin.ramps,
                    .printInterval = mdin.ntpr,
                    .energyFileInterval = mdin.ntwe,
                    .restartInterval = mdin.ntwr,
                    .frameInterval = mdin.ntwx};
  addEwald(protocol, mdin, cellOf(restart, mdin));
  if (mdin.ntr == 1) {
    addRestraints(protocol, system, mdin, restart, held);
  }
  addForceFieldOptions(protocol, system, mdin);
  if (mdin.imin == 1) {
    protocol.steps = std::max(mdin.maxcyc, 1);
    protocol.minimisation = {.isOn = true,
                             .startsSteepest = mdin.ntmin > 0,
                             .steepestSteps = mdin.ntmin == 2 ? mdin.maxcyc : mdin.ncyc,
                             .refreshInterval = mdin.nsnb,
                             .firstStepSize = mdin.dx0,
                             .goal = mdin.drms};
  } else {
    addDynamics(protocol, mdin, restart);
  }
  return protocol;
}

Conventions conventionsOf(const Mdin& mdin) {
  Conventions conventions = kAmberConventions;
  conventions.mesh = mdin.optInfl == 1 ? Conventions::Mesh::leastSquaresPme : Conventions::Mesh::smoothPme;
  conventions.removesNetForce = mdin.netfrc == 1;
  return conventions;
}

Frame frameOf(const Restart& restart) {
  return {.box = Cell::from(restart.lengths, restart.angles).edges,
          .positions = vectorsOf(restart.positions),
          .velocities = vectorsOf(restart.velocities)};
}

Restart restartOf(const Frame& frame) {
  const auto& [ax, bx, by, cx, cy, cz] = frame.box;
  const std::array<Vec3d, 3> edges{{{ax, 0, 0}, {bx, by, 0}, {cx, cy, cz}}};
  Restart restart{
      .title = "start", .positions = toTriples(frame.positions), .velocities = toTriples(frame.velocities)};
  for (int axis = 0; axis < 3; ++axis) {
    restart.lengths[axis] = norm(edges[axis]);
    restart.angles[axis] = 90 - std::asin(dot(unit(edges[(axis + 1) % 3]), unit(edges[(axis + 2) % 3]))) *
                                    180 / std::numbers::pi;
  }
  return restart;
}

Frame startOf(const Restart& restart, const Mdin& mdin) {
  Frame start = frameOf(restart);
  if (mdin.imin == 1 || mdin.ntx == 1) {
    start.velocities.clear();
  } else if (start.velocities.empty()) {
    throw InputError(fmt::format("{} has no velocities, which ntx={} in {} needs", restart.fileName, mdin.ntx,
                                 mdin.fileName));
  }
  return start;
}

std::vector<std::array<double, 3>> toTriples(const std::vector<Vec3d>& vectors, double factor) {
  std::vector<std::array<double, 3>> triples(vectors.size());
  std::ranges::transform(vectors, triples.begin(), [&](const Vec3d& v) {
    return std::array{v.x * factor, v.y * factor, v.z * factor};
  });
  return triples;
}

}  // namespace pmecheck::formats
