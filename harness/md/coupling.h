#pragma once

#include "md/view.h"

// Berendsen's weak coupling to a temperature and a pressure (J. Chem. Phys. 81, 3684).

namespace pmecheck {

struct SumPieces : Task {
  template <class Target>
  PMECHECK_SHARED void operator()(const View<Target>& view, int item, Sums& /*tally*/) const {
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
  using Sums = Tally<kCentreKineticX, kKinetic>;
  enum class When : std::uint8_t { beforeKick, afterDrift };
  When when = When::beforeKick;

  template <class Target>
  PMECHECK_SHARED void operator()(const View<Target>& view, int item, Sums& tally) const {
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
      tally.add(kCentreKineticX, times(momentum, momentum) * (0.5 / moments.mass));
    }
  }
};

/// The molecular virial along x, y and z.
PMECHECK_SHARED Vec3d virialByAxis(const Rules& rules, const Frame& frame) {
  // The tail counts twice: its energy goes as 1/V, and stretching also carries pairs across the cutoff.
  const double uniform = -(2 * rules.tailTimesVolume + rules.plasmaTimesVolume) / rules.volume(frame.scale);
  return (vectorAt(frame.totals, kPairStrainX) + vectorAt(frame.totals, kMeshStrainX) +
          vectorAt(frame.totals, kInnerStrainX) + Vec3d{uniform, uniform, uniform}) *
         0.5;
}

/// In bar.
PMECHECK_SHARED Vec3d pressureByAxis(const Rules& rules, const Frame& frame) {
  return (vectorAt(frame.totals, kCentreKineticX) - virialByAxis(rules, frame)) *
         (2 * kBarPerEnergyDensity / rules.volume(frame.scale));
}

/// The one item that ends a step: turns the totals into the couplings' factors and into a frame.
struct CloseStep : Task {
  StepKind kind;

  template <class Target>
  PMECHECK_SHARED void operator()(const View<Target>& view, int /*item*/, Sums& /*tally*/) const {
    const Rules& rules = view.rules;
    Control& control = *view.control;
    Scalars scalars = control.scalars;
    const bool spilled = control.hasSpilled != 0;
    const int frameCount = control.frameCount;
    Frame frame{.step = static_cast<int>(scalars.step),
                .lastListBuild = control.lastListBuild,
                .scale = scalars.scale,
                .pairs = control.pairs,
                .hash = control.hash};
    PMECHECK_UNROLL
    for (int k = 0; k < kTotalCount; ++k) {
      frame.totals[k] = view.totals.read(k, spilled);
    }
    if (control.halt != kRunning) {
      control.lastFrame = frame;
      return;
    }
    PMECHECK_UNROLL
    for (int k = 0; k < kTotalCount; ++k) {
      view.totals.clear(k, spilled);
    }
    control.pairs = {};

    scalars.velocityScale = 1;
    if (rules.thermostatRate != 0) {
      const double lack = rules.targetKinetic - frame.totals[kKinetic];
      const double halfSteps = scalars.lastKinetic + frame.totals[kKineticAfter];
      if (!kind.isStart && halfSteps > 0) {
        scalars.velocityScale = std::sqrt(1 + 2 * rules.thermostatRate * lack / halfSteps);
      }
      // sander remembers no less than 10 K, so that a cold system is not heated too hard.
      const double least = kind.isStart ? 0 : 10 * rules.degreesOfFreedom * kBoltzmann / 2;
      scalars.lastKinetic = std::fmax(frame.totals[kKineticAfter], least);
    }
    double stretch = 1;
    if (rules.hasBarostat && !kind.isStart) {
      const double pressure = sum(pressureByAxis(rules, frame)) / 3;
      stretch = std::cbrt(1 - rules.barostatRate * (rules.targetPressure - pressure));
      scalars.scale *= stretch;
      if (!(2 * rules.cutoff < rules.cell.narrowest * scalars.scale)) {
        control.halt = kBoxTooSmall;
      }
    }
    frame.scaleAfter = scalars.scale;
    ++scalars.step;

    control.scalars = scalars;
    control.stretch = stretch;
    control.drift = vectorAt(frame.totals, kMomentumX) * (1 / rules.mass);
    control.lastFrame = frame;
    if (rules.isRecorded(frame.step)) {
      view.frames[frameCount] = frame;
      control.frameCount = frameCount + 1;
    }
  }
};

}  // namespace pmecheck
