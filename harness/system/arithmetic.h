#pragma once

#include "system/precision.h"

namespace pmecheck::inline system {

inline constexpr double kFloatRounding = 0x1p-24;
/// Double's unit roundoff, twice: the auditor rounds as much as an engine in double does.
inline constexpr double kDoubleRounding = 0x1p-52;

/// How an engine rounds. Every budget derives from this. A rounding is relative, of one operation.
struct Arithmetic {
  double pairs = kDoubleRounding;  ///< and the mesh
  double listed = kDoubleRounding;
  double parameters = 0;  ///< of charges and force constants, as they are stored
  /// Of the coordinates that the force kernels read. Floating-point ones round with their size, and
  /// fixed-point ones are fractions of an edge.
  double positions = kDoubleRounding;
  double fixedPointSpacing = 0;
  /// The largest error of a table or fit for erfc's force, as a share of the bare Coulomb force.
  double screening = 0;
  double excludedScreening = 0;  ///< the same, for the pairs that are taken back out of the mesh
  /// The part of both that changes its sign from knot to knot, in a table of erf's smooth force. Such a table
  /// errs by less at short range, in step with that force.
  double ripple = 0;
  double tableSpacing = 0;  ///< Å between the knots of cubic tables for the 1-4 pairs, if it has such
  double forceQuantum = 0;  ///< kcal/mol/Å to which each addend of a force is rounded
  double energySums = kDoubleRounding;
  double integrator = kDoubleRounding;

  // What the frames lose in writing: a share of each number, and half a last decimal place.
  double writtenPositions = 0;  ///< and velocities
  double writtenForces = 0;
  double lastPlaceOfPositions = 0;
  double lastPlaceOfForces = 0;

  /// The built-in engine's.
  static constexpr Arithmetic of(Precision precision) {
    const bool isDouble = precision == Precision::dpdp;
    const double doubleQuantum = isDouble ? 0x1p-71 : 0x1p-26;
    return {.pairs = isDouble ? kDoubleRounding : kFloatRounding,
            .fixedPointSpacing = isDouble ? 0x1p-52 : 0x1p-32,
            .forceQuantum = precision == Precision::spfp ? 1 / Spfp::kStepsPerUnit : doubleQuantum};
  }
};

/// Everything in float.
inline constexpr Arithmetic kFloatArithmetic{.pairs = kFloatRounding,
                                             .listed = kFloatRounding,
                                             .parameters = kFloatRounding,
                                             .positions = kFloatRounding,
                                             .energySums = kFloatRounding,
                                             .integrator = kFloatRounding};

}  // namespace pmecheck::inline system
