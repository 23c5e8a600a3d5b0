#include "audit/frames/step_checks.h"

#include <algorithm>
#include <numeric>

#include "audit/budgets.h"
#include "audit/frames/force_checks.h"
#include "audit/frames/step.h"
#include "audit/motion.h"
#include "md/integrate/coupling.h"

// A step from v(k-1/2) to v(k+1/2), within the constraints, is
//   v+ = v- + kick + (a - 1) (v- + c kick) + noise,    (x' - x) / h = v+ - s (v+ - v- - kick)
// with kick = h F / m. A thermostat gives a, and its place in the step gives c and s.
// In velocity Verlet the half steps' velocities follow from the positions. Berendsen's couplings act there at
// the end of a step, after SHAKE has found its forces for the next, so none acts before the first.

namespace pmecheck::audit {
namespace {

/// The scaled box's positions, for a barostat that moves the centres.
Vectors scaled(const ForceField& field, Vectors positions, const Scaling& scaling) {
  if (!scaling.isIdentity()) {
    for (std::size_t atom = 0;
         const Vec3d& centre : field.molecules().centres(positions, field.conventions().scaling)) {
      positions[atom++] += scaling.displacement(centre);
    }
  }
  return positions;
}

Vectors wholeIn(const ForceField& field, const Frame& frame) {
  Vectors positions = frame.positions;
  field.molecules().makeWhole(Cell::from(frame.box), positions);
  return positions;
}

}  // namespace

Step::Step(const verdict::Comparer& comparer, const ForceField& field, const Couplings* couplings,
           const Frame& from)
    : comparer_(comparer),
      field_(field),
      protocol_(field.protocol()),
      couplings_(couplings),
      groups_(field.molecules().groups()),
      from_(from),
      isVerlet_(field.conventions().hasWholeStepVelocities),
      hasThermostat_(couplings != nullptr ? couplings->isThermostatsTurn(from.step)
                                          : protocol_.thermostat != Thermostat::none &&
                                                protocol_.thermostat != Thermostat::other),
      h_(protocol_.timeStep * field.conventions().timeUnitsPerPs),
      target_(md::rampedTemperature({groups_.ramps.data(), static_cast<int>(groups_.ramps.size())},
                                    from.step + (isVerlet_ ? 0 : 1), protocol_.temperature)) {}

StepFindings Step::check(const ExpectedFrame& atFrame, const Frame* earlier, const Frame& to) {
  const bool hasBarostat =
      couplings_ != nullptr ? couplings_->isBarostatsTurn(from_.step)
                            : protocol_.barostat != Barostat::none && protocol_.barostat != Barostat::other;
  const Scaling factor = hasBarostat ? scalingBetween(protocol_, from_.box, to.box) : Scaling{};
  checkBox(comparer_, "barostat", field_.arithmetic(), from_.box, factor, to.box);
  std::optional<ExpectedFrame> moved;
  if (protocol_.barostat == Barostat::monteCarlo) {
    moved = followVolumeMove(atFrame, to, factor);
  }
  const ExpectedFrame& expected = moved ? *moved : atFrame;
  const Vectors& x = expected.positions;
  const Vectors next = scaled(field_, wholeIn(field_, to), moved ? Scaling{} : Scaling{} / factor);
  const double extent = std::max(expected.extent, longest(to.positions));
  rounding_ = positionRounding(field_.arithmetic(), extent) +
              (findings_.volumeAttempt ? shiftRounding(field_.arithmetic(), extent) : 0);
  if (!isVerlet_) {
    checkConstraints(comparer_.as(verdict::Evidence::invariant), groups_, next,
                     rounding_ + lengthRounding(field_.arithmetic()));
  }

  const FreeMotion free(groups_, x);
  kick_ = free.of(kickBy(expected.forces));
  const Vectors travel = speedBetween(expected.cell, x, next, isVerlet_ ? factor.factors().x : 1);
  setBounds(expected);
  if (couplings_ != nullptr) {
    checkByGroups(expected, free, travel, to.velocities, factor);
    return std::move(findings_);
  }
  Vectors before = from_.velocities;
  if (isVerlet_ && earlier != nullptr) {
    const double grown = from_.box.ax / earlier->box.ax;
    before = speedBetween(Cell::from(earlier->box), earlier->positions,
                          scaled(field_, x, Scaling::uniform(1 / grown)), grown);
  } else if (isVerlet_) {
    before = plus(before, kick_, -0.5);
  }
  const Vectors& after = isVerlet_ ? travel : to.velocities;
  before_ = free.of(before);
  after_ = free.of(after);

  // Velocity Verlet's first half kick comes before any thermostat.
  const bool isCoupled = hasThermostat_ && (!isVerlet_ || earlier != nullptr);
  if (isCoupled || protocol_.thermostat != Thermostat::langevin) {
    checkVelocities(expected, free, isCoupled, before, after);
    checkTravel(free, travel, after);
  }
  if (isVerlet_ && (earlier != nullptr || from_.step == 0)) {
    checkWholeStep(x, earlier != nullptr ? &before : nullptr, after);
  }
  checkReports(atFrame, free, before, after, factor);
  return std::move(findings_);
}

Vectors Step::kickBy(Vectors forces) const {
  for (std::size_t atom = 0; atom < forces.size(); ++atom) {
    forces[atom] = forces[atom] * (groups_.masses[atom] > 0 ? h_ / groups_.masses[atom] : 0);
  }
  return forces;
}

Vectors Step::speedBetween(const Cell& cell, const Vectors& from, Vectors to, double factor) const {
  for (std::size_t atom = 0; atom < to.size(); ++atom) {
    to[atom] = nearestImage(cell, to[atom] - from[atom]) * (factor / h_);
  }
  return to;
}

double Step::product(const Vectors& a, const Vectors& b) const { return massProduct(groups_.masses, a, b); }

Vectors Step::inner(Vectors v) const {
  const Vec3d mean = protocol_.comRemovalInterval > 0 ? comVelocity(v) : Vec3d{};
  for (std::size_t atom = 0; atom < v.size(); ++atom) {
    v[atom] = groups_.masses[atom] > 0 ? v[atom] - mean : Vec3d{};
  }
  return v;
}

std::optional<ExpectedFrame> Step::followVolumeMove(const ExpectedFrame& expected, const Frame& to,
                                                    const Scaling& factor) {
  if (to.step % protocol_.volumeMoveInterval != 0) {
    checkBox(comparer_, "barostat", field_.arithmetic(), from_.box, {}, to.box);
    return {};
  }
  VolumeAttempt& attempt = findings_.volumeAttempt.emplace();
  if (factor.isIdentity()) {
    return {};
  }
  const double uncertainty = positionRounding(field_.arithmetic(), expected.extent) +
                             shiftRounding(field_.arithmetic(), expected.extent);
  ExpectedFrame moved = field_.expect(to.box, scaled(field_, expected.positions, factor), uncertainty);
  const double kT = field_.conventions().boltzmann * target_;
  const auto& [before, after] =
      std::pair(expected.energies.at(Term::potential), moved.energies.at(Term::potential));
  const double work = after.value - before.value - after.allowed - before.allowed +
                      md::workOnBox(groups_.params, Box(expected.cell), Box(moved.cell));
  attempt = {true,
             work / kT - groups_.params.moleculeCount * std::log(moved.cell.volume / expected.cell.volume)};
  return moved;
}

void Step::setBounds(const ExpectedFrame& expected) {
  bounds_.resize(kick_.size());
  for (std::size_t atom = 0; atom < bounds_.size(); ++atom) {
    const double mass = groups_.masses[atom];
    bounds_[atom] =
        mass > 0 ? rounding_ / h_ + h_ * (expected.allowed[atom] + expected.slack[atom]) / mass : 1;
  }
  bounds_ = sharedWithinGroups(groups_, bounds_);
  double squares = 0;
  double momenta = 0;
  for (std::size_t atom = 0; atom < bounds_.size(); ++atom) {
    squares += groups_.masses[atom] * bounds_[atom] * bounds_[atom];
    momenta += std::pow(groups_.masses[atom] * bounds_[atom], 2);
  }
  boundsNorm_ = std::sqrt(squares);
  // Relative to the centre of mass, an atom that feels no force still has a share of the others' errors.
  const double ofCentre = protocol_.comRemovalInterval > 0 ? std::sqrt(momenta) / groups_.params.mass : 0;
  std::ranges::for_each(bounds_, [&](double& bound) { bound = std::hypot(bound, ofCentre); });
}

bool Step::hasByGroups(Couplings::Thermostat kind) const {
  return couplings_ != nullptr && couplings_->thermostat == kind;
}

Step::Coupling Step::coupling() const {
  if (protocol_.thermostat == Thermostat::langevin || hasByGroups(Couplings::Thermostat::langevin)) {
    return field_.conventions().langevin;
  }
  return hasByGroups(Couplings::Thermostat::noseHoover) ? Coupling::midKick : field_.conventions().berendsen;
}

Vectors Step::coupledOf(const Vectors& before, const Vectors& kick) const {
  constexpr std::array kickShares{0.0, 0.5, 1.0, 1.0};
  return plus(before, kick, kickShares[static_cast<std::size_t>(coupling())]);
}

LangevinStep Step::langevinStep(double friction, double temperature) const {
  return {coupling(), friction * protocol_.timeStep, field_.conventions().boltzmann * temperature};
}

double Step::fitScale(const Vectors& shape, double scaleError, Vectors& errors,
                      std::vector<double>& bounds) const {
  for (std::size_t atom = 0; atom < bounds.size(); ++atom) {
    bounds[atom] += scaleError * norm(shape[atom]);
  }
  const double scale = 1 + product(errors, shape) / product(shape, shape);
  errors = plus(errors, shape, 1 - scale);
  return scale;
}

void Step::checkKicks(const ExpectedFrame& expected, const FreeMotion& free, const Vectors& errors,
                      std::vector<double> bounds) {
  findings_.showsForces = true;
  verdict::Check& check =
      checkAtoms(comparer_, "integrator", "velocity", plus(after_, errors, -1), errors, std::move(bounds));
  if (!check.holds()) {
    explain(expected, free, errors, check);
  }
}

double Step::summingError() const {
  return 2 * std::sqrt(groups_.params.atomCount) * field_.arithmetic().energySums;
}

void Step::checkVelocities(const ExpectedFrame& expected, const FreeMotion& free, bool isCoupled,
                           const Vectors& before, const Vectors& after) {
  const Vectors change = plus(plus(after_, before_, -1), kick_, -1);
  Vectors errors = inner(change);
  const Vectors coupled = coupledOf(before_, kick_);
  if (isCoupled && protocol_.thermostat == Thermostat::langevin) {
    findings_.langevin = sampleLangevin(groups_, langevinStep(protocol_.friction, target_), errors,
                                        inner(coupled), inner(kick_));
    return;
  }
  std::vector<double> bounds = bounds_;
  const double scaleError = boundsNorm_ / std::sqrt(product(coupled, coupled));
  if (isCoupled) {
    scale_ = fitScale(inner(coupled), scaleError, errors, bounds);
  }
  checkKicks(expected, free, errors, std::move(bounds));
  if (isCoupled) {
    checkRescaling(before, after, scaleError);
  }
  if (protocol_.comRemovalInterval > 0) {
    // The whole keeps its momentum, or loses it before the step or after it.
    const Vec3d gained = comVelocity(plus(change, coupled, 1 - scale_));
    const double left = std::min(norm(comVelocity(after_)), norm(gained + comVelocity(before_) * scale_));
    const double allowed = boundsNorm_ / std::sqrt(groups_.params.mass);
    comparer_.compare(verdict::Field::number("integrator", "motion of the centre of mass", 0, allowed),
                      std::min(left, norm(gained)));
    findings_.removesComMotion = left <= allowed;
  }
}

void Step::explain(const ExpectedFrame& expected, const FreeMotion& free, const Vectors& errors,
                   verdict::Check& check) const {
  std::vector<ExpectedFrame::ForceTerm> kicks = expected.terms;
  for (ExpectedFrame::ForceTerm& term : kicks) {
    term.forces = inner(free.of(kickBy(term.forces)));
  }
  const Vectors kick = inner(kick_);
  const double along = product(errors, kick) / product(kick, kick);
  if (const Vectors rest = plus(errors, kick, -along); product(rest, rest) < 0.01 * product(errors, errors)) {
    check.findings.insert(check.findings.begin(), describe(Factor{"every atom's kick", along}) +
                                                      ", as with a wrong time step or mass");
  } else if (blameFactors(fitFactors(kicks, errors, bounds_, std::vector<double>(errors.size())), check)) {
    check.findings.front() += ", in the forces that the step was taken with";
  }
}

void Step::checkRescaling(const Vectors& before, const Vectors& after, double rounding) {
  const double rate = groups_.params.thermostatRate;
  if (from_.step % groups_.params.rescalingInterval != 0) {
    comparer_.compare(verdict::Field::number("thermostat", "velocity factor", 1, rounding), scale_);
    return;
  }
  const double wanted = groups_.params.degreesOfFreedom * field_.conventions().boltzmann * target_ / 2;
  if (protocol_.thermostat == Thermostat::bussi) {
    const double ratio =
        wanted /
        (coupling() == Coupling::afterMove ? kinetic(plus(before, after, 1 / scale_)) / 4 : kinetic(before));
    findings_.rescaling = deviationOfRescaling(scale_, rate, ratio, groups_.params.degreesOfFreedom);
    return;
  }
  double lack = wanted / kinetic(before) - 1;
  if (coupling() == Coupling::midKick) {
    lack = wanted * (1 - rate) / (kinetic(from_.velocities) - rate * wanted) - 1;
  } else if (coupling() == Coupling::afterMove) {
    const Vectors unscaled = plus(after, after, 1 / scale_ - 1);
    lack = 2 * (wanted - kinetic(plus(before, unscaled)) / 4) / (kinetic(before) + kinetic(unscaled));
  }
  // The engine's kinetic energy may be from before the last step's scaling, and has the whole's motion or
  // not.
  const Vec3d drift = comVelocity(before);
  const double unknown =
      isVerlet_ ? 0 : rate * (std::abs(lack) + 0.1) + groups_.params.mass * dot(drift, drift) / wanted;
  comparer_.compare(verdict::Field::number("thermostat", "velocity factor", std::sqrt(1 + rate * lack),
                                           rounding + rate * unknown * (1 + std::abs(lack))),
                    scale_);
}

void Step::checkTravel(const FreeMotion& free, const Vectors& travel, const Vectors& after) const {
  constexpr std::array lateShares{0.0, 0.0, 0.5, 1.0};
  const double late = hasThermostat_ ? lateShares[static_cast<std::size_t>(coupling())] : 0;
  const Vectors expected =
      late == 0 ? after : plus(after_, plus(plus(after_, before_, -1), kick_, -1), -late);
  const Vectors errors = inner(plus(late == 0 ? travel : free.of(travel), expected, -1));
  checkAtoms(comparer_, "integrator", "change of position over the time step", expected, errors, bounds_);
}

void Step::checkWholeStep(const Vectors& x, const Vectors* before, const Vectors& after) const {
  const Vectors unscaled = plus(after, from_.velocities, 1 / scale_ - 1);
  checkConstraints(comparer_.as(verdict::Evidence::invariant), groups_, plus(x, unscaled, h_), rounding_);
  if (before != nullptr) {
    const Vectors whole = plus(Vectors(x.size()), plus(*before, unscaled), scale_ / 2);
    checkAtoms(comparer_, "integrator", "velocity at the whole step", whole,
               inner(plus(from_.velocities, whole, -1)), bounds_);
  }
}

Bounded Step::expectedKinetic(const FreeMotion& free, const Vectors& before, const Vectors& after) const {
  const Conventions& conventions = field_.conventions();
  double energy = kinetic(from_.velocities);
  double unknown = 0;
  if (conventions.kinetic == Conventions::Kinetic::halfKick) {
    energy = kinetic(plus(free.of(before), kick_, 0.5));
  } else if (conventions.kinetic == Conventions::Kinetic::meanVelocity) {
    // Friction makes the mean of two half steps too slow, by a known factor.
    energy = kinetic(plus(before, after, 1 / scale_)) / 4 * (1 + protocol_.friction * protocol_.timeStep / 2);
  } else if (conventions.kinetic == Conventions::Kinetic::meanOfHalfSteps) {
    energy = (kinetic(before) + kinetic(after)) / 2;
    unknown = std::abs(scale_ * scale_ - 1) * energy;
  }
  const double whole = protocol_.comRemovalInterval > 0 ? 2 * (kinetic(before) - kinetic(inner(before))) : 0;
  return {energy, unknown + std::abs(whole) + summingError() * energy +
                      boundsNorm_ * (std::sqrt(2 * energy) + boundsNorm_)};
}

std::pair<Vec3d, Bounded> Step::molecularPressure(const ExpectedFrame& expected) const {
  const double perEnergy = md::kBarPerEnergyDensity / expected.cell.volume;
  Vec3d centres;
  for (std::size_t atom = 0;
       const Vec3d& v : field_.molecules().centres(from_.velocities, Conventions::Scaling::centresOfMass)) {
    centres += times(v, v) * groups_.masses[atom++];
  }
  const Vec3d byAxis = (centres - expected.molecularStrain) * perEnergy;
  return {byAxis,
          {sum(byAxis) / 3,
           (expected.strainAllowed + 2 * boundsNorm_ * std::sqrt(sum(centres))) * perEnergy / 3}};
}

void Step::checkReports(const ExpectedFrame& expected, const FreeMotion& free, const Vectors& before,
                        const Vectors& after, const Scaling& factor) const {
  const bool isScaled = protocol_.barostat == Barostat::berendsen;
  std::optional<Bounded> pressure;
  Vec3d byAxis;
  const bool isMolecular = field_.conventions().scaling == Conventions::Scaling::centresOfMass;
  if (isScaled && isMolecular) {
    std::tie(byAxis, pressure) = molecularPressure(expected);
  } else if (isScaled && protocol_.restraints.empty()) {
    const Vectors gain =
        isVerlet_ ? plus(plus(after, after), from_.velocities, -2) : plus(after, before, -scale_);
    const Bounded energy = expectedKinetic(free, before, after);
    pressure = atomicPressure(
        field_, expected, free, {plus(gain, kickBy(expected.forces), -1), bounds_}, kAllAxes,
        {energy.value / 3, energy.allowed / 3},
        langevinStep(protocol_.thermostat == Thermostat::langevin ? protocol_.friction : 0, target_));
  }
  for (const ReportedEnergy& reported : from_.energies) {
    if (reported.terms.front() == Term::kinetic) {
      checkEnergy(comparer_, reported, expectedKinetic(free, before, after));
    } else if (reported.terms.front() == Term::pressure) {
      if (pressure) {
        checkEnergy(comparer_, reported, *pressure);
      }
      // The constraints' share of an atomic pressure is known less well than the engine reports it.
      pressure = isMolecular ? pressure : Bounded{reported.value, reported.lastPlace};
    }
  }
  if (isScaled) {
    const Bounded used = pressure.value_or(Bounded{std::nan("")});
    const Scaling wanted = isVerlet_ && from_.step == 0
                               ? Scaling{}
                               : md::berendsenScaling(groups_.params, expected.cell.lengths,
                                                      isMolecular ? byAxis : Vec3d{1, 1, 1} * used.value);
    const double stretch = std::abs(sum(wanted.displacement({1, 1, 1}))) / 3;
    // Engines take the cube root of the change of volume, or its first order.
    comparer_.compare(
        verdict::Field::axes(
            "barostat", "cell scale", wanted.factors(),
            rounding_ / expected.extent + groups_.params.barostatRate * used.allowed + 2 * stretch * stretch),
        verdict::flatten(std::array{factor.factors()}));
  }
}

double positionRounding(const Arithmetic& arithmetic, double extent) {
  // A constraint solver moves an atom several times, and SETTLE's chain of operations is the longest.
  return 2 * kRoundingsPerTerm *
             (std::max(arithmetic.integrator, arithmetic.writtenPositions) * extent +
              arithmetic.lastPlaceOfPositions) +
         kMotionRounding * extent;
}

double shiftRounding(const Arithmetic& arithmetic, double extent) {
  return 4 * arithmetic.parameters * extent;
}

double lengthRounding(const Arithmetic& arithmetic) {
  constexpr double longestConstraint = 1.7;  // from one of water's hydrogens to the other
  return 2 * arithmetic.parameters * longestConstraint;
}

void checkBox(const verdict::Comparer& comparer, const std::string& stage, const Arithmetic& arithmetic,
              const Edges<double>& expected, const Scaling& scaling, const Edges<double>& actual) {
  const auto numbers = [](const Edges<double>& e) { return std::vector{e.ax, e.bx, e.by, e.cx, e.cy, e.cz}; };
  const double allowed = positionRounding(arithmetic, std::max({expected.ax, expected.by, expected.cz}));
  comparer.compare({stage,
                    "box vectors",
                    verdict::Field::Items::numbers,
                    numbers(expected.scaled<double>(scaling.factors())),
                    std::vector<double>(6, allowed),
                    {},
                    0},
                   numbers(actual));
}

StepFindings checkStep(const verdict::Comparer& comparer, const ForceField& field, const Couplings* couplings,
                       const ExpectedFrame& expected, const Frame* earlier, const Frame& from,
                       const Frame& to) {
  return Step(comparer, field, couplings, from).check(expected, earlier, to);
}

}  // namespace pmecheck::audit
