#pragma once

#include "md/integrate/random.h"
#include "md/runtime/view.h"

// Berendsen's weak coupling to a temperature and a pressure (J. Chem. Phys. 81, 3684), and the Monte
// Carlo barostat (Aqvist et al., Chem. Phys. Lett. 384, 288).

namespace pmecheck::md {

struct SumPieces : Task {
  template <class Target>
  PMECHECK_SHARED void operator()(const View<Target>& view, int item, Sums& /*partial*/) const {
    const Range piece = view.pieces.items[item];
    Moments moments;
    for (int atom = piece.first; atom < piece.first + piece.count; ++atom) {
      const double mass = view.masses[atom];
      moments.position += view.positions[atom] * mass;
      moments.velocity += view.velocities[atom] * mass;
      moments.mass += mass;
    }
    view.pieceMoments[item] = moments;
  }
};

/// Finds each molecule's centre and, before the step's kick, the kinetic energy of that centre.
struct SumMolecules : Task {
  using Sums = PartialSums<kCentreKineticX, kKinetic>;
  enum class When : std::uint8_t { beforeKick, afterUpdate };
  When when = When::beforeKick;

  template <class Target>
  PMECHECK_SHARED void operator()(const View<Target>& view, int item, Sums& partial) const {
    const Range molecule = view.molecules.items[item];
    Moments moments;
    for (int piece = molecule.first; piece < molecule.first + molecule.count; ++piece) {
      moments.position += view.pieceMoments[piece].position;
      moments.velocity += view.pieceMoments[piece].velocity;
      moments.mass += view.pieceMoments[piece].mass;
    }
    view.centres[item] = moments.position * (1 / moments.mass);
    if (when == When::beforeKick) {
      const Vec3d momentum = moments.velocity * view.control->scalars.velocityScale;
      partial.add(kCentreKineticX, times(momentum, momentum) * (0.5 / moments.mass));
    }
  }
};

/// The molecular virial along x, y and z.
PMECHECK_SHARED Vec3d virialByAxis(const Parameters& params, const StepRecord& record) {
  // The tail counts twice: its energy goes as 1/V, and stretching also carries pairs across the cutoff.
  const double uniform =
      -(2 * params.tailTimesVolume + PMECHECK_INJECT(netChargeVirial, params.plasmaTimesVolume)) /
      params.box(record.scaling).volume();
  return (vectorAt(record.totals, kPairStrainX) + vectorAt(record.totals, kMeshStrainX) +
          vectorAt(record.totals, kInnerStrainX) + Vec3d{uniform, uniform, uniform}) *
         0.5;
}

/// In bar.
PMECHECK_SHARED Vec3d pressureByAxis(const Parameters& params, const StepRecord& record) {
  return (vectorAt(record.totals, kCentreKineticX) - virialByAxis(params, record)) *
         (2 * kBarPerEnergyDensity / params.box(record.scaling).volume());
}

/// The target temperature in this step, given the one in the step before.
PMECHECK_SHARED double rampedTemperature(const Span<Ramp>& ramps, int step, double before) {
  const int counted = PMECHECK_INJECT(rampStep, step > 0 ? step - 1 : 0);
  double temperature = before;
  for (int k = 0; k < ramps.count; ++k) {
    const Ramp ramp = ramps.items[k];
    if (counted >= ramp.firstStep && (ramp.lastStep == 0 || counted <= ramp.lastStep)) {
      const int length = ramp.lastStep - ramp.firstStep;
      temperature =
          ramp.from + (length > 0 ? (ramp.to - ramp.from) * (counted - ramp.firstStep) / length : 0);
    }
  }
  return temperature;
}

PMECHECK_SHARED void coupleToTemperature(const Parameters& params, StepKind kind, const Totals& totals,
                                         Scalars& scalars) {
  const double perKelvin = params.degreesOfFreedom * kBoltzmann / 2;
  const double lack = perKelvin * scalars.temperature - totals[kKinetic];
  const double halfSteps = scalars.lastKinetic + totals[kKineticAfter];
  if (!kind.isStart() && halfSteps > 0) {
    scalars.velocityScale =
        std::sqrt(1 + 2 * PMECHECK_INJECT(thermostatRate, params.thermostatRate) * lack / halfSteps);
  }
  // sander remembers no less than 10 K, so that a cold system is not heated too hard.
  scalars.lastKinetic = std::fmax(totals[kKineticAfter], kind.isStart() ? 0 : 10 * perKelvin);
}

/// The barostat keeps the cell's shape.
PMECHECK_SHARED void scaleVolume(double factor, Scalars& scalars) {
  scalars.scaling = scalars.scaling * Scaling::uniform(std::cbrt(factor));
}

PMECHECK_SHARED void coupleToPressure(const Parameters& params, const StepRecord& record, Scalars& scalars) {
  const double pressure = sum(pressureByAxis(params, record)) / 3;
  scaleVolume(1 - PMECHECK_INJECT(barostatRate, params.barostatRate) * (params.targetPressure - pressure),
              scalars);
}

PMECHECK_SHARED void proposeVolume(const Parameters& params, double energy, Scalars& scalars) {
  VolumeMoves& moves = scalars.volumeMoves;
  moves.energyBefore = energy;
  moves.scalingBefore = scalars.scaling;
  scaleVolume(1 + (uniforms(params.seed, RandomUse::volume, scalars.step, 0)[0] - 0.5) * moves.range,
              scalars);
}

PMECHECK_SHARED void judgeVolume(const Parameters& params, double energy, Scalars& scalars) {
  VolumeMoves& moves = scalars.volumeMoves;
  const double before = params.box(moves.scalingBefore).volume();
  const double after = params.box(scalars.scaling).volume();
  const double chance = uniforms(params.seed, RandomUse::volume, scalars.step, 0)[1];
  const double work =
      energy - moves.energyBefore +
      PMECHECK_INJECT(workPressure, params.targetPressure) * (after - before) / kBarPerEnergyDensity;
  moves.margin = kBoltzmann * scalars.temperature *
                     (PMECHECK_INJECT(moleculeCount, params.moleculeCount) * std::log(after / before) -
                      std::log(chance)) -
                 work;
  const bool isAccepted = moves.margin > params.decisionBias;
  scalars.scaling = isAccepted ? scalars.scaling : moves.scalingBefore;
  moves.successes += isAccepted ? 1 : 0;
  // As in sander, the range is tuned until between a quarter and three quarters of the moves succeed.
  const bool succeedsOften = 4 * moves.successes >= 3 * ++moves.attempts;
  if (moves.attempts % 10 == 0 && (succeedsOften || 4 * moves.successes <= moves.attempts)) {
    moves.range *= succeedsOften ? 1.1 : 1 / 1.1;
    moves.attempts = moves.successes = 0;
  }
}

}  // namespace pmecheck::md
