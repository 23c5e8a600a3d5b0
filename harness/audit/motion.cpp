#include "audit/motion.h"

#include <fmt/format.h>

#include <algorithm>
#include <numbers>
#include <numeric>

#include "audit/budgets.h"
#include "audit/minimiser_checks.h"
#include "md/integrate/coupling.h"
#include "md/runtime/printed.h"

namespace pmecheck::audit {
namespace {

/// A whole step in double, forces included, is good to this, relative to each quantity's scale.
constexpr double kWholeStepRounding = 1e-11;

std::vector<double> axes(const md::StepRecord& record, md::Total first) {
  return verdict::flatten(std::array{md::vectorAt(record.totals, first)});
}

/// SHAKE stops within its tolerance, and a near tie may stop it one sweep sooner or later.
std::vector<double> shakeSlack(const md::Model& model, double factor) {
  std::vector<double> slack(model.masses.size());
  for (const md::Group& group : model.groups) {
    const double distance =
        model.params.shakeTolerance * std::ranges::max(model.groupTypes[group.type].lengths);
    if (group.kind == md::Group::Kind::shake) {
      for (const int atom : group.atoms) {
        slack[atom] = 2 * distance * factor;
      }
    }
  }
  return slack;
}

/// References hold one factor for an isotropic barostat.
std::vector<double> factorsOf(const md::Parameters& params, const Scaling& scaling) {
  const auto [x, y, z] = scaling.factors();
  return params.axes.kind == PressureAxes::Kind::isotropic && x == y && y == z ? std::vector{x}
                                                                               : std::vector{x, y, z};
}

verdict::Field scalingField(const md::Parameters& params, const Scaling& scaling, double allowed) {
  const std::vector<double> factors = factorsOf(params, scaling);
  return {"barostat", "cell scale", verdict::Field::Items::numbers, factors,
          std::vector(factors.size(), allowed)};
}

verdict::Field volumeMoveField(const md::Parameters& params, const md::VolumeMoves& moves,
                               double energyError) {
  verdict::Field field = scalingField(params, moves.scalingBefore, kMotionRounding);
  field.quantity = "Monte Carlo move";
  field.values.insert(field.values.begin(), {moves.margin, moves.energyBefore, moves.range});
  field.noise.insert(field.noise.begin(), {energyError, energyError, kMotionRounding});
  field.values.insert(field.values.end(), {1.0 * moves.attempts, 1.0 * moves.successes});
  field.noise.resize(field.values.size());
  return field;
}

void compareCouplings(const verdict::Comparer& comparer, const md::Model& model, const md::Capture& expected,
                      const md::Capture& actual) {
  const md::Parameters& params = model.params;
  const md::Totals& totals = expected.record.totals;
  const double summing = kMotionRounding * std::sqrt(params.atomCount);
  // The velocities have passed; what they do differ by carries over to the kinetic energy.
  double kinetic = summing * totals[md::kKineticAfter] + totalFloor(params);
  for (std::size_t atom = 0; atom < model.masses.size(); ++atom) {
    const Vec3d& v = expected.after.velocities[atom];
    const double change = norm(actual.after.velocities[atom] - v);
    kinetic += 2 * model.masses[atom] * change * (norm(v) + norm(expected.before.velocities[atom]) + change);
  }
  for (const auto& [total, quantity] :
       {std::pair{md::kKinetic, "whole step"}, std::pair{md::kKineticAfter, "half step"}}) {
    comparer.compare(verdict::Field::number("kinetic energy", quantity, totals[total], kinetic),
                     actual.record.totals[total]);
  }
  const md::Scalars& after = expected.after.scalars;
  const double target = params.degreesOfFreedom * md::kBoltzmann * expected.before.scalars.temperature / 2;
  comparer.compare(verdict::Field::number("thermostat", "target", after.temperature,
                                          kMotionRounding * (1 + after.temperature)),
                   actual.after.scalars.temperature);
  const double carried = !params.rescalesVelocities()
                             ? 0
                             : kinetic * (1 + target / totals[md::kKineticAfter]) / totals[md::kKineticAfter];
  // Bussi's random part goes as the root of the rate.
  const double share = std::min(params.thermostatRate, 1.0);
  const double rate =
      params.thermostat == Thermostat::bussi ? share + std::sqrt(share) : params.thermostatRate;
  comparer.compare(
      verdict::Field::number("thermostat", "velocity factor", after.velocityScale,
                             kMotionRounding + (std::isfinite(carried) ? 2 * rate * carried : 0)),
      actual.after.scalars.velocityScale);
  comparer.compare(
      verdict::Field::number("thermostat", "remembered kinetic energy", after.lastKinetic, kinetic),
      actual.after.scalars.lastKinetic);

  const double centres = summing * sum(md::vectorAt(totals, md::kCentreKineticX)) + totalFloor(params);
  comparer.compare(verdict::Field::axes("virial", "molecules' kinetic energy",
                                        md::vectorAt(totals, md::kCentreKineticX), centres),
                   axes(actual.record, md::kCentreKineticX));
  const double inner = kMotionRounding * sumOfLengths(expected.forces[md::kDirectForces]) *
                           longest(expected.before.positions) +
                       totalFloor(params);
  comparer.compare(
      verdict::Field::axes("virial", "molecular correction", md::vectorAt(totals, md::kInnerStrainX), inner),
      axes(actual.record, md::kInnerStrainX));
  const double pressure = md::kBarPerEnergyDensity * (centres + inner) / params.box(after.scaling).volume();
  comparer.compare(scalingField(params, after.scaling, kMotionRounding + params.barostatRate * pressure),
                   factorsOf(params, actual.after.scalars.scaling));
  if (params.barostat == Barostat::monteCarlo) {
    const double energy = potentialRounding(params, actual.record) + kMotionRounding * params.moleculeCount;
    comparer.compare(volumeMoveField(params, after.volumeMoves, energy),
                     volumeMoveField(params, actual.after.scalars.volumeMoves, 0).values);
  }
}

}  // namespace

void checkConstraints(const verdict::Comparer& comparer, const md::Model& model,
                      std::span<const Vec3d> positions, double rounding) {
  verdict::Check& check = comparer.add("constraints", "bond length");
  std::array<int, 2> worst{};
  for (const md::Group& group : model.groups) {
    const md::GroupType& type = model.groupTypes[group.type];
    for (int k = 0; k < group.count; ++k) {
      const std::array atoms{group.atoms[k == 0 ? 1 : 0], group.atoms[k == 0 ? 2 : k]};
      const Vec3d& position = positions[atoms[0]];
      if (type.lengths[k] == 0) {
        continue;
      }
      const double error = std::abs(norm(position - positions[atoms[1]]) - type.lengths[k]);
      const double budget =
          rounding + kMotionRounding * (1 + norm(position)) +
          (group.kind == md::Group::Kind::shake ? model.params.shakeTolerance * type.lengths[k] : 0);
      if (!(error / budget <= check.used()) && !std::isnan(check.error)) {
        check.error = error;
        check.budget = budget;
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

void compareMotion(const verdict::Comparer& comparer, const md::Model& model, md::StepKind kind,
                   const md::Capture& expected, const md::Capture& actual) {
  const md::Parameters& params = model.params;
  const double h = params.dt * md::kTimeUnitsPerPs;
  const std::vector<Vec3d>& mesh = actual.forces[md::kMeshForces];
  const Vec3d net = params.removeNetForce ? std::reduce(mesh.begin(), mesh.end()) : Vec3d{};
  comparer.compare(verdict::Field::axes("net force", "sum of the mesh forces", net,
                                        kMotionRounding * sumOfLengths(mesh) + totalFloor(params)),
                   axes(actual.record, md::kNetForceX));

  // The direction to an extra point rounds like the positions that it is formed from.
  const double reach = params.realAtomCount < params.atomCount ? 1 + longest(expected.before.positions) : 1;
  const double force =
      kMotionRounding * reach *
      (longest(actual.forces[md::kDirectForces]) + longest(actual.forces[md::kListedForces]) + longest(mesh));
  comparer.compare(verdict::Field::atoms("force sum", "force", expected.forces[md::kAppliedForces], force, 0),
                   verdict::numbersOf(actual.forces[md::kAppliedForces]));

  if (kind.purpose == md::Purpose::leapfrog || kind.purpose == md::Purpose::minimise) {
    checkConstraints(comparer.as(verdict::Evidence::invariant), model, actual.after.positions);
  }
  verdict::Field velocities = verdict::Field::atoms("integrator", "velocity", expected.after.velocities,
                                                    kMotionRounding / h + force * h, kMotionRounding);
  velocities.slack = shakeSlack(model, 1 / h);
  comparer.compare(velocities, verdict::numbersOf(actual.after.velocities));
  compareCouplings(comparer, model, expected, actual);
  const double shift = kind.purpose == md::Purpose::minimise
                           ? compareMinimiser(comparer, params, force, expected, actual)
                           : force * h * h;

  const Scaling mismatch = actual.after.scalars.scaling / expected.after.scalars.scaling;
  const double stretch = std::numbers::sqrt3 * norm(mismatch.displacement(params.cell.lengths));
  verdict::Field positions =
      verdict::Field::atoms(kind.purpose == md::Purpose::minimise ? "minimiser" : "integrator", "position",
                            expected.after.positions, kMotionRounding + shift, kMotionRounding);
  positions.slack = shakeSlack(model, 1);
  for (double& slack : positions.slack) {
    slack += stretch > 0 ? 2 * stretch : 0;
  }
  comparer.compare(positions, verdict::numbersOf(actual.after.positions));
}

std::vector<verdict::Field> motionFields(const md::Model& model, const md::Capture& step) {
  const double speed = longest(step.after.velocities) + 1;
  const double force = longest(step.forces[md::kAppliedForces]) + 1;
  std::vector<verdict::Field> fields{
      verdict::Field::atoms("force sum", "force", step.forces[md::kAppliedForces], kWholeStepRounding * force,
                            0),
      verdict::Field::atoms("integrator", "velocity", step.after.velocities, kWholeStepRounding * speed, 0),
      verdict::Field::number("thermostat", "velocity factor", step.after.scalars.velocityScale,
                             kWholeStepRounding / 100),
      verdict::Field::number("thermostat", "remembered kinetic energy", step.after.scalars.lastKinetic,
                             kWholeStepRounding * step.after.scalars.lastKinetic),
      scalingField(model.params, step.after.scalars.scaling, kWholeStepRounding / 100),
      verdict::Field::atoms("integrator", "position", step.after.positions, kWholeStepRounding,
                            kMotionRounding)};

  const Energies printed = md::energiesOf(model.params, step.record);
  const double energy =
      std::abs(model.params.selfEnergy) + std::abs(printed[Term::potential]) + printed[Term::kinetic];
  if (model.params.barostat == Barostat::monteCarlo) {
    fields.push_back(
        volumeMoveField(model.params, step.after.scalars.volumeMoves, kWholeStepRounding * energy));
  }
  const auto scaleOf = [&](Term term) {
    constexpr std::array remainders{Term::virial, Term::elec, Term::total, Term::potential};
    if (term == Term::pressure || term == Term::surfaceTension) {
      return energy * md::kBarPerEnergyDensity / model.params.cell.volume;
    }
    return std::ranges::count(remainders, term) > 0 ? energy : std::abs(printed[term]) + 1;
  };
  for (std::size_t k = 0; k < kTermCount; ++k) {
    if (static_cast<Term>(k) > Term::largestForce && printed.terms[k] == 0) {
      continue;  // references hold these only where a run has them
    }
    // The largest force is kept as a float.
    const double rounding = static_cast<Term>(k) == Term::largestForce ? 0x1p-23 : kWholeStepRounding;
    fields.push_back(verdict::Field::number("printed energies", std::string(kTermNames[k]), printed.terms[k],
                                            rounding * scaleOf(static_cast<Term>(k))));
  }
  return fields;
}

verdict::Field targetTemperatures(const md::Model& model, const md::State& start) {
  verdict::Field field{"thermostat", "targets", verdict::Field::Items::numbers, {}, {}, {}, 0};
  double target = start.scalars.temperature;
  for (int step = model.params.firstStep; step <= model.params.lastStep; ++step) {
    target = md::rampedTemperature({model.ramps.data(), static_cast<int>(model.ramps.size())}, step, target);
    field.values.push_back(target);
    field.noise.push_back(kWholeStepRounding * (1 + target));
  }
  return field;
}

}  // namespace pmecheck::audit
