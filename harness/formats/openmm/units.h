#pragma once

#include "system/conventions.h"

// How OpenMM's files spell values.

namespace pmecheck::formats::openmm {

// Each of our units in OpenMM's, which are nm, ps, kJ/mol and elementary charges.
inline constexpr double kLength = 0.1;
inline constexpr double kEnergy = 4.184;
inline constexpr double kForce = kEnergy / kLength;
inline constexpr double kVelocity = kLength * kExactTimeUnitsPerPs;
inline constexpr double kCharge = 1 / kChargeUnit;
/// Of the k in our k x^2, where OpenMM has k x^2 / 2.
inline constexpr double kAngleStiffness = 2 * kEnergy;
inline constexpr double kBondStiffness = kAngleStiffness / (kLength * kLength);

// The numbers of a NonbondedForce's and a CustomNonbondedForce's methods.
inline constexpr int kPme = 4;
inline constexpr int kCutoffPeriodic = 2;

/// From the index of a CMAP's point in OpenMM's order to ours, or back. OpenMM's maps start at 0 degrees, and
/// their first torsion runs fastest.
constexpr int otherMapIndex(int point, int size) {
  return (point + size / 2) % size * size + (point / size + size / 2) % size;
}

}  // namespace pmecheck::formats::openmm
