#pragma once

#include <cstdint>

#include "system/box.h"
#include "system/conventions.h"
#include "system/protocol.h"

namespace pmecheck::md {

inline constexpr double kTimeUnitsPerPs = kAmberConventions.timeUnitsPerPs;
/// sander's values, in kcal/mol/K and bar per kcal/mol/Å^3.
inline constexpr double kBoltzmann = kAmberConventions.boltzmann;
inline constexpr double kBarPerEnergyDensity = 16604.345 * 4.184;

/// The numbers that stay fixed for a run, in the units the formulas use.
struct Parameters {
  Cell cell;
  double cutoff = 0;
  double alpha = 0;  ///< Ewald coefficient
  double switchDistance = 0;
  bool hasQuartics = false;
  Vec3<int> grid;
  int order = 4;
  bool removeNetForce = false;
  bool doublesTopPlane = false;
  /// A GPU sorts the charges into bins even where they are too few to gain by it. That changes no result.
  bool alwaysBinsCharges = false;

  double selfEnergy = 0;
  double plasmaTimesVolume = 0;
  double tailTimesVolume = 0;

  int atomCount = 0;
  int realAtomCount = 0;  ///< without extra points
  double inverseRealAtomCount = 0;
  int moleculeCount = 0;
  int degreesOfFreedom = 0;
  double mass = 0;

  int firstStep = 1;  ///< 0 for a new run, which first takes its velocities half a step back
  int lastStep = 0;
  double startTime = 0;        ///< ps
  double dt = 0;               ///< ps
  double inverseTimeStep = 0;  ///< in Amber's unit
  double speedLimit = 0;
  double shakeTolerance = 0;
  int printInterval = 1;
  int energyFileInterval = 0;
  int restartInterval = 0;
  int trajectoryInterval = 0;
  int comRemovalInterval = 0;

  Thermostat thermostat = Thermostat::none;
  double thermostatRate = 0;  ///< dt/tautp or dt x gamma_ln; Bussi's keeps e^-rate of the kinetic energy
  int rescalingInterval = 1;  ///< Bussi's
  Barostat barostat = Barostat::none;
  double barostatRate = 0;  ///< relative change of volume per bar and step
  int volumeMoveInterval = 0;
  double targetPressure = 0;
  PressureAxes axes;
  std::uint32_t seed = 0;
  Protocol::Minimisation minimisation;
  /// kcal/mol added to an energy before a decision, to explore the other side of near ties.
  double decisionBias = 0;

  [[nodiscard]] PMECHECK_SHARED bool hasBarostat() const { return barostat != Barostat::none; }
  [[nodiscard]] PMECHECK_SHARED bool rescalesVelocities() const {
    return thermostat == Thermostat::berendsen || thermostat == Thermostat::bussi;
  }
  [[nodiscard]] bool conservesEnergy() const {
    return thermostat == Thermostat::none && !hasBarostat() && !minimisation.isOn;
  }
  [[nodiscard]] PMECHECK_SHARED Box box(const Scaling& scaling) const { return Box(cell, scaling); }
  [[nodiscard]] PMECHECK_SHARED static bool isDue(int step, int interval) {
    return interval > 0 && step % interval == 0;
  }
  [[nodiscard]] PMECHECK_SHARED bool isPrinted(int step) const {
    return isDue(step, printInterval) || (minimisation.isOn && (step == 1 || step == lastStep));
  }
  [[nodiscard]] PMECHECK_SHARED bool isRecorded(int step) const {
    return isPrinted(step) || isDue(step, energyFileInterval);
  }
};

/// What follows one evaluation of the forces. A step is one such phase or, with a Monte Carlo move of
/// the volume before it, three.
enum class Purpose : std::uint8_t { leapfrog, start, minimise, proposeVolume, judgeVolume };

/// Phases of one kind launch the same kernels with the same arguments.
struct StepKind {
  Purpose purpose = Purpose::leapfrog;
  bool hasEnergies = false;
  bool removesComMotion = false;

  auto operator<=>(const StepKind&) const = default;

  [[nodiscard]] PMECHECK_SHARED bool isStart() const { return purpose == Purpose::start; }
  [[nodiscard]] PMECHECK_SHARED bool kicks() const { return purpose == Purpose::leapfrog || isStart(); }
  [[nodiscard]] PMECHECK_SHARED bool movesVolume() const {
    return purpose == Purpose::proposeVolume || purpose == Purpose::judgeVolume;
  }

  static StepKind of(const Parameters& params, int step, int phase = 0) {
    if (params.minimisation.isOn) {
      return {Purpose::minimise, true};
    }
    if (step > 0 && Parameters::isDue(step, params.volumeMoveInterval) && phase < 2) {
      return {phase == 0 ? Purpose::proposeVolume : Purpose::judgeVolume, true};
    }
    return {.purpose = step == 0 ? Purpose::start : Purpose::leapfrog,
            .hasEnergies = params.barostat == Barostat::berendsen || params.isRecorded(step),
            .removesComMotion = step > 0 && Parameters::isDue(step, params.comRemovalInterval)};
  }
};

}  // namespace pmecheck::md
