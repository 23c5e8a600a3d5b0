#pragma once

#include "md/integrate/coupling.h"

namespace pmecheck::md {

PMECHECK_SHARED double coulombEnergy(const Parameters& params, const StepRecord& frame) {
  return (frame.totals[kExcludedEnergy] + params.selfEnergy) + frame.totals[kElecEnergy] +
         frame.totals[kMeshEnergy] + params.plasmaTimesVolume / params.volume(frame.scale);
}

PMECHECK_SHARED double dispersionEnergy(const Parameters& params, const StepRecord& frame) {
  return frame.totals[kVdwEnergy] + params.tailTimesVolume / params.volume(frame.scale);
}

PMECHECK_SHARED double potentialEnergy(const Parameters& params, const StepRecord& frame) {
  const Totals& totals = frame.totals;
  return totals[kBondEnergy] + totals[kAngleEnergy] + totals[kDihedralEnergy] + totals[kCmapEnergy] +
         totals[kRestraintEnergy] + totals[kVdw14Energy] + totals[kElec14Energy] +
         dispersionEnergy(params, frame) + coulombEnergy(params, frame);
}

/// The one item that ends a phase: turns the totals into decisions, and into a frame.
struct CloseStep : Task {
  StepKind kind;

  template <class Target>
  PMECHECK_SHARED void operator()(const View<Target>& view, int /*item*/, Sums& /*tally*/) const {
    const Parameters& params = view.params;
    Control& control = *view.control;
    Scalars scalars = control.scalars;
    const bool spilled = control.hasSpilled != 0;
    const bool isHalted = control.halt != kRunning;
    const int frameCount = control.frameCount;
    StepRecord frame{.step = scalars.step,
                     .lastListBuild = control.lastListBuild,
                     .scale = scalars.scale,
                     .pairs = control.pairs,
                     .hash = control.hash,
                     .peak = control.peak};
    PMECHECK_UNROLL
    for (int k = 0; k < kTotalCount; ++k) {
      frame.totals[k] = view.totals.read(k);
    }
    if (spilled) {
      PMECHECK_UNROLL
      for (int k = 0; k < kTotalCount; ++k) {
        frame.totals[k] += view.totals.takeSpills(k);
      }
    }
    if (isHalted) {
      control.lastFrame = frame;
      return;
    }
    PMECHECK_UNROLL
    for (int k = 0; k < kTotalCount; ++k) {
      view.totals.clear(k);
    }
    control.hasSpilled = 0;
    control.pairs = {};
    control.peak = 0;

    bool endsEarly = false;
    if (kind.purpose == Purpose::descend) {
      endsEarly = control.descent.ending == Ending::goesOn;
      DescentPlanner(params, control.descent, frame.step).plan(potentialEnergy(params, frame), frame.totals);
      frame.ending = control.descent.ending;
      endsEarly = endsEarly && frame.ending != Ending::goesOn;
    } else {
      couple(params, frame, scalars);
    }
    if (!(2 * params.cutoff < params.cell.narrowest * scalars.scale)) {
      control.halt = kBoxTooSmall;
    }
    frame.scaleAfter = scalars.scale;
    scalars.phase = kind.movesVolume() ? scalars.phase + 1 : 0;
    if (!kind.movesVolume()) {
      scalars.temperature = rampedTemperature(view.ramps, ++scalars.step, scalars.temperature);
    }

    control.scalars = scalars;
    control.stretch = params.hasBarostat() ? scalars.scale / frame.scale : 1;
    control.drift = vectorAt(frame.totals, kMomentumX) * (1 / params.mass);
    control.lastFrame = frame;
    if (!kind.movesVolume() && (params.isRecorded(frame.step) || endsEarly)) {
      view.frames[frameCount] = frame;
      control.frameCount = frameCount + 1;
    }
  }

 private:
  PMECHECK_SHARED void couple(const Parameters& params, const StepRecord& frame, Scalars& scalars) const {
    if (kind.purpose == Purpose::proposeVolume) {
      proposeVolume(params, potentialEnergy(params, frame), scalars);
    } else if (kind.purpose == Purpose::judgeVolume) {
      judgeVolume(params, potentialEnergy(params, frame), scalars);
    } else {
      scalars.velocityScale = 1;
      if (params.thermostat == Thermostat::berendsen) {
        coupleToTemperature(params, kind, frame.totals, scalars);
      }
      if (params.barostat == Barostat::berendsen && !kind.isStart()) {
        coupleToPressure(params, frame, scalars);
      }
    }
  }
};

}  // namespace pmecheck::md
