#pragma once

#include "md/cell.h"

namespace pmecheck {

/// Amber's unit of time is 1/20.455 ps.
inline constexpr double kTimeUnitsPerPs = 20.455;
/// sander's values, in kcal/mol/K and bar per kcal/mol/Å^3.
inline constexpr double kBoltzmann = 8.31441e-3 / 4.184;
inline constexpr double kBarPerEnergyDensity = 16604.345 * 4.184;

/// The numbers that stay fixed for a run, in the units the formulas use.
struct Rules {
  Cell cell;
  double cutoff = 0;
  double alpha = 0;  ///< Ewald coefficient
  Vec3<int> grid;
  int order = 4;
  bool removeNetForce = false;

  double selfEnergy = 0;
  double plasmaTimesVolume = 0;
  double tailTimesVolume = 0;

  int atomCount = 0;
  int realAtomCount = 0;  ///< without extra points
  int degreesOfFreedom = 0;
  double mass = 0;

  int firstStep = 1;  ///< 0 for a new run, which first takes its velocities half a step back
  int lastStep = 0;
  double startTime = 0;  ///< ps
  double dt = 0;         ///< ps
  double speedLimit = 0;
  double shakeTolerance = 0;
  int printInterval = 1;
  int energyFileInterval = 0;
  int restartInterval = 0;
  int driftInterval = 0;

  double thermostatRate = 0;  ///< dt/tautp, or 0 for no thermostat
  double targetKinetic = 0;
  bool hasBarostat = false;
  double barostatRate = 0;  ///< relative change of volume per bar and step
  double targetPressure = 0;

  [[nodiscard]] PMECHECK_SHARED double volume(double scale) const {
    return cell.volume * scale * scale * scale;
  }
  [[nodiscard]] PMECHECK_SHARED static bool isDue(int step, int interval) {
    return interval > 0 && step % interval == 0;
  }
  [[nodiscard]] PMECHECK_SHARED bool isRecorded(int step) const {
    return isDue(step, printInterval) || isDue(step, energyFileInterval);
  }
};

/// Steps of one kind launch the same kernels with the same arguments.
struct StepKind {
  bool isStart = false;  ///< moves no atom
  bool hasEnergies = false;
  bool removesDrift = false;

  auto operator<=>(const StepKind&) const = default;

  static StepKind of(const Rules& rules, int step) {
    return {.isStart = step == 0,
            .hasEnergies = rules.hasBarostat || rules.isRecorded(step),
            .removesDrift = step > 0 && Rules::isDue(step, rules.driftInterval)};
  }
};

}  // namespace pmecheck
