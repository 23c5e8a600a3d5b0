#include "audit/frames/step.h"

namespace pmecheck::audit {
namespace {

/// The vectors of the atoms in one group, and 0 for the others.
Vectors ofGroup(Vectors vectors, std::span<const int> groupOf, int group) {
  for (std::size_t atom = 0; atom < vectors.size(); ++atom) {
    vectors[atom] = groupOf[atom] == group ? vectors[atom] : Vec3d{};
  }
  return vectors;
}

/// The kinetic energy along x, y and z.
Vec3d kineticByAxis(std::span<const double> masses, const Vectors& velocities) {
  Vec3d energy;
  for (std::size_t atom = 0; atom < masses.size(); ++atom) {
    energy += masses[atom] > 0 ? times(velocities[atom], velocities[atom]) * (masses[atom] / 2) : Vec3d{};
  }
  return energy;
}

/// The degrees of freedom that constraints leave to its atoms.
double freedomOfBath(const System& system, const Couplings& couplings, int bath) {
  int freedom = 0;
  for (std::size_t atom = 0; atom < system.atoms.size(); ++atom) {
    freedom += couplings.bathOf[atom] == bath && system.atoms[atom].mass > 0 ? 3 : 0;
  }
  for (const System::Bond& bond : system.bonds) {
    freedom -= bond.hasHydrogen && couplings.bathOf[bond.atoms[0]] == bath ? 1 : 0;
  }
  return freedom;
}

/// A step's velocities as they were before the motion of each group's centre of mass was removed. `shown` are
/// those that the atoms' travel implies. Checks that the groups stand still, within the velocities' bounds.
Vectors restoreComMotion(const verdict::Comparer& comparer, const Couplings& couplings,
                         std::span<const double> masses, Vectors velocities, const Vectors& shown,
                         std::span<const double> bounds) {
  for (int group = 0; group < couplings.comGroupCount; ++group) {
    std::vector<std::size_t> members;
    double mass = 0;
    double squares = 0;
    Vec3d left;
    Vec3d removed;
    for (std::size_t atom = 0; atom < masses.size(); ++atom) {
      if (couplings.comGroupOf[atom] == group && masses[atom] > 0) {
        members.push_back(atom);
        mass += masses[atom];
        squares += std::pow(masses[atom] * bounds[atom], 2);
        left += velocities[atom] * masses[atom];
        removed += (shown[atom] - velocities[atom]) * masses[atom];
      }
    }
    if (!members.empty()) {
      comparer.compare(verdict::Field::number("integrator", "motion of the centre of mass after its removal",
                                              0, 2 * std::sqrt(squares) / mass),
                       norm(left) / mass);
    }
    for (const std::size_t atom : members) {
      velocities[atom] += removed * (1 / mass);
    }
  }
  return velocities;
}

}  // namespace

void Step::checkByGroups(const ExpectedFrame& expected, const FreeMotion& free, const Vectors& travel,
                         Vectors after, const Scaling& factor) {
  const Vectors& before = from_.velocities;
  Vectors kick = kickBy(expected.forces);
  // A box that grows slows the atoms, in the kick or after the step.
  for (std::size_t atom = 0; atom < kick.size(); ++atom) {
    if (couplings_->barostat == Couplings::Barostat::parrinelloRahman) {
      kick[atom] -= factor.displacement(before[atom]);
    } else if (couplings_->barostat == Couplings::Barostat::cellRescaling) {
      after[atom] += factor.displacement(after[atom]);
    }
  }
  const bool isLangevin = hasByGroups(Couplings::Thermostat::langevin);
  if (couplings_->comInterval > 0 && from_.step % couplings_->comInterval == 0) {
    after =
        restoreComMotion(comparer_, *couplings_, groups_.masses, std::move(after),
                         isLangevin ? plus(plus(travel, travel), plus(before, kick), -1) : travel, bounds_);
  }
  kick_ = free.of(kick);
  before_ = free.of(before);
  after_ = free.of(after);

  CoupledStep& step = findings_.coupled.emplace(CoupledStep{from_.step, expected.cell, factor});
  const Vectors coupled = coupledOf(before_, kick_);
  Vectors errors = inner(plus(plus(after_, before_, -1), kick_, -1));
  std::vector<double> bounds = bounds_;
  Vectors byConstraints = plus(plus(after, before, -1), kick, -1);
  LangevinStep strongest;
  for (int index = 0; index < std::ssize(couplings_->baths); ++index) {
    const auto own = [&](const Vectors& all) { return ofGroup(inner(all), couplings_->bathOf, index); };
    CoupledStep::Bath& bath = step.baths.emplace_back(CoupledStep::Bath{
        kineticByAxis(groups_.masses, own(before)), kineticByAxis(groups_.masses, own(after))});
    const Vectors shape = own(coupled);
    if (isLangevin) {
      const LangevinStep asked =
          langevinStep(1 / couplings_->baths[index].time, couplings_->baths[index].temperature);
      bath.langevin = sampleLangevin(groups_, asked, own(errors), shape, own(kick_));
      bath.langevin->freedom = freedomOfBath(field_.system(), *couplings_, index);
      strongest = {coupling(), std::max(strongest.friction, asked.friction),
                   std::max(strongest.kT, asked.kT)};
    } else if (hasThermostat_ && kinetic(shape) > 0) {
      const double scaleError = errorOfFactor(shape);
      bath.factor = {fitScale(shape, scaleError, errors, bounds), scaleError};
      byConstraints = plus(byConstraints, own(coupledOf(before, kick)), 1 - bath.factor.value);
    }
  }
  if (isLangevin) {
    // The atoms go half the way with the velocities that friction has yet to act on.
    const Vectors projected = free.of(travel);
    errors = inner(plus(plus(plus(projected, projected), after_, -1), coupled, -1));
  } else {
    checkKicks(expected, free, errors, std::move(bounds));
  }
  if (couplings_->barostat == Couplings::Barostat::parrinelloRahman &&
      couplings_->isBarostatsTurn(from_.step)) {
    checkDrag(errors, factor);
  }
  checkTravel(free, travel, after);
  if (couplings_->needsPressure(from_.step) && protocol_.restraints.empty()) {
    addPressures(expected, free, {std::move(byConstraints), bounds_}, strongest, step);
  }
}

double Step::errorOfFactor(const Vectors& shape) const {
  double squares = 0;
  for (std::size_t atom = 0; atom < shape.size(); ++atom) {
    squares += std::pow(groups_.masses[atom] * bounds_[atom] * norm(shape[atom]), 2);
  }
  return 2 * std::sqrt(squares) / product(shape, shape);
}

void Step::checkDrag(const Vectors& errors, const Scaling& factor) const {
  if (kinetic(before_) > 0) {
    const double wanted = 2 - sum(factor.factors()) / 3;
    comparer_.compare(verdict::Field::number("barostat", "velocity factor", wanted, errorOfFactor(before_)),
                      wanted + product(errors, before_) / product(before_, before_));
  }
}

void Step::addPressures(const ExpectedFrame& expected, const FreeMotion& free,
                        const ConstraintKicks& constraints, const LangevinStep& langevin,
                        CoupledStep& step) const {
  step.pressures = {{"pressure", kAllAxes}};
  if (protocol_.axes.kind != PressureAxes::Kind::isotropic) {
    step.pressures.insert(
        step.pressures.end(),
        {{"pressure along x", {1, 0, 0}}, {"pressure along y", {0, 1, 0}}, {"pressure along z", {0, 0, 1}}});
  }
  for (CoupledStep::Pressure& pressure : step.pressures) {
    double energy = 0;
    for (const CoupledStep::Bath& bath : step.baths) {
      energy += dot(bath.before + bath.after, pressure.shares) / 2;
    }
    pressure.value = atomicPressure(field_, expected, free, constraints, pressure.shares,
                                    {energy, summingError() * energy}, langevin);
  }
}

}  // namespace pmecheck::audit
