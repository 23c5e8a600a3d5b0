#include "md/printed.h"

#include "md/close_step.h"
#include "md/peak.h"

namespace pmecheck {
namespace {

/// sander's factor from amu/Å^3 to g/cm^3.
constexpr double kDensityUnit = 1 / 0.602204;

std::array<double, 3> toTriple(const Vec3d& v) { return {v.x, v.y, v.z}; }

}  // namespace

Energies energiesOf(const Rules& rules, const Frame& frame) {
  const Totals& totals = frame.totals;
  const double volume = rules.volume(frame.scale);
  Energies e;
  e.step = frame.step;
  e.time = rules.startTime + frame.step * rules.dt;
  e.box = toTriple(rules.cell.lengths * frame.scaleAfter);
  e[Term::bond] = totals[kBondEnergy];
  e[Term::angle] = totals[kAngleEnergy];
  e[Term::dihedral] = totals[kDihedralEnergy];
  e[Term::vdw14] = totals[kVdw14Energy];
  e[Term::elec14] = totals[kElec14Energy];
  e[Term::cmap] = totals[kCmapEnergy];
  e[Term::restraint] = totals[kRestraintEnergy];
  e[Term::vdw] = dispersionEnergy(rules, frame);
  e[Term::elec] = coulombEnergy(rules, frame);
  e[Term::potential] = potentialEnergy(rules, frame);
  if (rules.minimisation.isOn) {
    // A printer knows a minimisation by a force that is not zero.
    e[Term::rmsForce] = std::sqrt(totals[kForceSquared] / rules.degreesOfFreedom) + 1e-99;
    e[Term::largestForce] = forceOfPeak(frame.peak);
    return e;
  }
  e[Term::kinetic] = totals[kKinetic];
  e[Term::total] = e[Term::potential] + e[Term::kinetic];
  e[Term::temperature] = 2 * e[Term::kinetic] / (rules.degreesOfFreedom * kBoltzmann);
  if (rules.hasBarostat()) {
    e.pressureByAxis = toTriple(pressureByAxis(rules, frame));
    e.centreKineticByAxis = toTriple(vectorAt(totals, kCentreKineticX));
    e.virialByAxis = toTriple(virialByAxis(rules, frame));
    e[Term::pressure] = sum(pressureByAxis(rules, frame)) / 3;
    e[Term::centreKinetic] = sum(vectorAt(totals, kCentreKineticX));
    e[Term::virial] = sum(virialByAxis(rules, frame));
    e[Term::volume] = volume;
    e[Term::density] = kDensityUnit * rules.mass / volume;
  }
  return e;
}

Restart restartOf(const Rules& rules, const State& state, const Restart& input) {
  Restart restart;
  restart.title = input.title;
  restart.positions = toTriples(state.positions);
  if (!rules.minimisation.isOn) {
    restart.time = rules.startTime + (state.scalars.step - 1) * rules.dt;
    restart.velocities = toTriples(state.velocities, state.scalars.velocityScale);
  }
  restart.lengths = toTriple(rules.cell.lengths * state.scalars.scale);
  restart.angles = input.angles;
  return restart;
}

std::vector<std::array<double, 3>> toTriples(const std::vector<Vec3d>& vectors, double factor) {
  std::vector<std::array<double, 3>> triples;
  triples.reserve(vectors.size());
  for (const Vec3d& v : vectors) {
    triples.push_back(toTriple(v * factor));
  }
  return triples;
}

}  // namespace pmecheck
