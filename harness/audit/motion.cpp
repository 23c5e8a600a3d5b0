#include "audit/motion.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "audit/budgets.h"
#include "audit/descent_checks.h"
#include "md/coupling.h"
#include "md/printed.h"

namespace pmecheck {
namespace {

/// A whole step in double, forces included, is good to this, relative to each quantity's scale.
constexpr double kWholeStepRounding = 1e-11;

std::vector<double> axes(const Frame& frame, Total first) {
  return flatten(std::array{vectorAt(frame.totals, first)});
}

/// SHAKE stops within its tolerance, and a near tie may stop it one sweep sooner or later.
std::vector<double> shakeSlack(const Model& model, double factor) {
  std::vector<double> slack(model.masses.size());
  for (const Group& group : model.groups) {
    const double distance = model.rules.shakeTolerance * std::ranges::max(model.shapes[group.shape].lengths);
    if (group.kind == Group::Kind::shake) {
      for (const int atom : group.atoms) {
        slack[atom] = 2 * distance * factor;
      }
    }
  }
  return slack;
}

/// Uses none of the solvers' code.
void checkConstraints(const Comparer& comparer, const Model& model, const State& state) {
  Check& check = comparer.add("constraints", "bond length");
  std::array<int, 2> worst{};
  for (const Group& group : model.groups) {
    const Shape& shape = model.shapes[group.shape];
    for (int k = 0; k < group.count; ++k) {
      const std::array atoms{group.atoms[k == 0 ? 1 : 0], group.atoms[k == 0 ? 2 : k]};
      const Vec3d& position = state.positions[atoms[0]];
      Check own = check;
      own.error = std::abs(norm(position - state.positions[atoms[1]]) - shape.lengths[k]);
      own.budget = kMotionRounding * (1 + norm(position)) +
                   (group.kind == Group::Kind::shake ? model.rules.shakeTolerance * shape.lengths[k] : 0);
      if (shape.lengths[k] > 0 && !(own.used() <= check.used()) && !std::isnan(check.error)) {
        check = own;
        worst = atoms;
      }
    }
  }
  if (!check.holds()) {
    check.findings.push_back(fmt::format("the worst is from {} to {}",
                                         describeAtom(comparer.topology(), worst[0]),
                                         describeAtom(comparer.topology(), worst[1])));
  }
}

Field volumeMoveField(const VolumeMoves& moves, double energyError) {
  return {"barostat",
          "Monte Carlo move",
          Field::Items::numbers,
          {moves.margin, moves.energyBefore, moves.range, moves.scaleBefore, 1.0 * moves.attempts,
           1.0 * moves.successes},
          {energyError, energyError, kMotionRounding, kMotionRounding, 0, 0},
          {},
          0};
}

void compareCouplings(const Comparer& comparer, const Model& model, const Capture& expected,
                      const Capture& actual) {
  const Rules& rules = model.rules;
  const Totals& totals = expected.frame.totals;
  const double summing = kMotionRounding * std::sqrt(rules.atomCount);
  // The velocities have passed; what they do differ by carries over to the kinetic energy.
  double kinetic = summing * totals[kKineticAfter] + totalFloor(rules);
  for (std::size_t atom = 0; atom < model.masses.size(); ++atom) {
    const Vec3d& v = expected.after.velocities[atom];
    const double change = norm(actual.after.velocities[atom] - v);
    kinetic += 2 * model.masses[atom] * change * (norm(v) + norm(expected.before.velocities[atom]) + change);
  }
  for (const auto& [total, quantity] :
       {std::pair{kKinetic, "whole step"}, std::pair{kKineticAfter, "half step"}}) {
    comparer.compare(Field::number("kinetic energy", quantity, totals[total], kinetic),
                     actual.frame.totals[total]);
  }
  const Scalars& after = expected.after.scalars;
  const double target = rules.degreesOfFreedom * kBoltzmann * expected.before.scalars.temperature / 2;
  comparer.compare(
      Field::number("thermostat", "target", after.temperature, kMotionRounding * (1 + after.temperature)),
      actual.after.scalars.temperature);
  const double carried = rules.thermostat != Thermostat::berendsen
                             ? 0
                             : kinetic * (1 + target / totals[kKineticAfter]) / totals[kKineticAfter];
  comparer.compare(
      Field::number("thermostat", "velocity factor", after.velocityScale,
                    kMotionRounding + (std::isfinite(carried) ? 2 * rules.thermostatRate * carried : 0)),
      actual.after.scalars.velocityScale);
  comparer.compare(Field::number("thermostat", "remembered kinetic energy", after.lastKinetic, kinetic),
                   actual.after.scalars.lastKinetic);

  const double centres = summing * sum(vectorAt(totals, kCentreKineticX)) + totalFloor(rules);
  comparer.compare(
      Field::axes("virial", "molecules' kinetic energy", vectorAt(totals, kCentreKineticX), centres),
      axes(actual.frame, kCentreKineticX));
  const double inner =
      kMotionRounding * sumOfLengths(expected.forces[kDirectForces]) * longest(expected.before.positions) +
      totalFloor(rules);
  comparer.compare(Field::axes("virial", "molecular correction", vectorAt(totals, kInnerStrainX), inner),
                   axes(actual.frame, kInnerStrainX));
  const double pressure = kBarPerEnergyDensity * (centres + inner) / rules.volume(after.scale);
  comparer.compare(
      Field::number("barostat", "cell scale", after.scale, kMotionRounding + rules.barostatRate * pressure),
      actual.after.scalars.scale);
  if (rules.barostat == Barostat::monteCarlo) {
    const double energy = potentialRounding(rules, actual.frame) + kMotionRounding * rules.moleculeCount;
    comparer.compare(volumeMoveField(after.volumeMoves, energy),
                     volumeMoveField(actual.after.scalars.volumeMoves, 0).values);
  }
}

}  // namespace

void compareMotion(const Comparer& comparer, const Model& model, StepKind kind, const Capture& expected,
                   const Capture& actual) {
  const Rules& rules = model.rules;
  const double h = rules.dt * kTimeUnitsPerPs;
  const std::vector<Vec3d>& mesh = actual.forces[kMeshForces];
  const Vec3d net = rules.removeNetForce ? std::reduce(mesh.begin(), mesh.end()) : Vec3d{};
  comparer.compare(Field::axes("net force", "sum of the mesh forces", net,
                               kMotionRounding * sumOfLengths(mesh) + totalFloor(rules)),
                   axes(actual.frame, kNetForceX));

  // The direction to an extra point rounds like the positions that it is formed from.
  const double reach = rules.realAtomCount < rules.atomCount ? 1 + longest(expected.before.positions) : 1;
  const double force =
      kMotionRounding * reach *
      (longest(actual.forces[kDirectForces]) + longest(actual.forces[kListedForces]) + longest(mesh));
  comparer.compare(Field::atoms("force sum", "force", expected.forces[kAppliedForces], force, 0),
                   flatten(actual.forces[kAppliedForces]));

  if (kind.purpose == Purpose::leapfrog || kind.purpose == Purpose::descend) {
    checkConstraints(comparer.as(Evidence::invariant), model, actual.after);
  }
  Field velocities = Field::atoms("integrator", "velocity", expected.after.velocities,
                                  kMotionRounding / h + force * h, kMotionRounding);
  velocities.slack = shakeSlack(model, 1 / h);
  comparer.compare(velocities, flatten(actual.after.velocities));
  compareCouplings(comparer, model, expected, actual);
  const double shift = kind.purpose == Purpose::descend
                           ? compareDescent(comparer, rules, force, expected, actual)
                           : force * h * h;

  const double stretch = std::abs(actual.after.scalars.scale / expected.after.scalars.scale - 1);
  Field positions = Field::atoms(kind.purpose == Purpose::descend ? "minimiser" : "integrator", "position",
                                 expected.after.positions, kMotionRounding + shift, kMotionRounding);
  positions.slack = shakeSlack(model, 1);
  for (double& slack : positions.slack) {
    slack += stretch > 0 ? 2 * stretch * sum(rules.cell.lengths) : 0;
  }
  comparer.compare(positions, flatten(actual.after.positions));
}

std::vector<Field> motionFields(const Model& model, const Capture& step) {
  const double speed = longest(step.after.velocities) + 1;
  const double force = longest(step.forces[kAppliedForces]) + 1;
  std::vector<Field> fields{
      Field::atoms("force sum", "force", step.forces[kAppliedForces], kWholeStepRounding * force, 0),
      Field::atoms("integrator", "velocity", step.after.velocities, kWholeStepRounding * speed, 0),
      Field::number("thermostat", "velocity factor", step.after.scalars.velocityScale,
                    kWholeStepRounding / 100),
      Field::number("thermostat", "remembered kinetic energy", step.after.scalars.lastKinetic,
                    kWholeStepRounding * step.after.scalars.lastKinetic),
      Field::number("barostat", "cell scale", step.after.scalars.scale, kWholeStepRounding / 100),
      Field::atoms("integrator", "position", step.after.positions, kWholeStepRounding, kMotionRounding)};

  const Energies printed = energiesOf(model.rules, step.frame);
  const double energy =
      std::abs(model.rules.selfEnergy) + std::abs(printed[Term::potential]) + printed[Term::kinetic];
  if (model.rules.barostat == Barostat::monteCarlo) {
    fields.push_back(volumeMoveField(step.after.scalars.volumeMoves, kWholeStepRounding * energy));
  }
  const auto scaleOf = [&](Term term) {
    constexpr std::array remainders{Term::virial, Term::elec, Term::total, Term::potential};
    if (term == Term::pressure) {
      return energy * kBarPerEnergyDensity / model.rules.cell.volume;
    }
    return std::ranges::count(remainders, term) > 0 ? energy : std::abs(printed[term]) + 1;
  };
  for (std::size_t k = 0; k < kTermCount; ++k) {
    // The largest force is kept as a float.
    const double rounding = static_cast<Term>(k) == Term::largestForce ? 0x1p-23 : kWholeStepRounding;
    fields.push_back(Field::number("printed energies", std::string(kTermNames[k]), printed.terms[k],
                                   rounding * scaleOf(static_cast<Term>(k))));
  }
  return fields;
}

Field targetTemperatures(const Model& model, const State& start) {
  Field field{"thermostat", "targets", Field::Items::numbers, {}, {}, {}, 0};
  double target = start.scalars.temperature;
  for (int step = model.rules.firstStep; step <= model.rules.lastStep; ++step) {
    target = rampedTemperature({model.ramps.data(), static_cast<int>(model.ramps.size())}, step, target);
    field.values.push_back(target);
    field.noise.push_back(kWholeStepRounding * (1 + target));
  }
  return field;
}

}  // namespace pmecheck
