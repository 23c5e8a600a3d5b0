#pragma once

#include "md/runtime/model.h"
#include "system/arithmetic.h"

// How far rounding may move each stage. docs/method.md derives these numbers. They depend on the
// precision and the cell, never on a case, and nobody widens one to make a test pass.

namespace pmecheck::audit {

/// A distance passes through about eight roundings before it is a force: its conversion, the
/// cell's edge, their product, the sum of squares and a root that is good to two units.
inline constexpr double kRoundingsPerTerm = 8;

/// What all terms of a stage can share, in units of rounding: each rounded constant times the power
/// to which the force depends on it.
inline constexpr double kCoulombBias = 12;
inline constexpr double kLennardJonesBias = 28;
inline constexpr double kMeshBias = 24;
inline constexpr double kListedBias = 16;

/// The bare Coulomb forces on an atom are about this much larger than the screened ones.
inline constexpr double kBareOverScreened = 2;

/// The integrator is double on both sides; SETTLE is its longest chain of operations.
inline constexpr double kMotionRounding = 64 * kDoubleRounding;

double sumOfLengths(std::span<const Vec3d> vectors);
double longest(std::span<const Vec3d> vectors);

/// What a total loses to the quantum of the sums that GPU blocks add to.
double totalFloor(const md::Parameters& params);

/// How far two ways of adding up a step's energy terms can differ.
double potentialRounding(const md::Parameters& params, const md::StepRecord& record);

struct Resolution {
  double rounding = 0;   ///< relative, of one operation on a pair or on the mesh
  double length = 0;     ///< Å by which rounding moves a position
  double skew = 1;       ///< by which a slanted cell magnifies the rounding of a distance
  double quantum = 0;    ///< to which a device may round each addend of a force
  double screening = 0;  ///< of a table or fit for erfc, as a share of the bare Coulomb force
  double listedRounding = 0;
  double listedLength = 0;  ///< `length` for the listed terms

  static Resolution of(const md::Parameters& params, const md::State& state, const Arithmetic& arithmetic);

  /// For positions that are held and written as floating-point coordinates up to `extent`, and that may be
  /// off by `uncertainty` Å beyond that.
  void allowForCartesian(const Arithmetic& arithmetic, double extent, double uncertainty);

  /// Å by which rounding moves a distance r.
  template <class Value>
  [[nodiscard]] Value distance(const Value& r) const {
    return rounding * skew * r + length;
  }

  /// A pair this near the cutoff is borderline.
  [[nodiscard]] double borderOf(double cutoff) const { return kRoundingsPerTerm * distance(cutoff); }

  /// The length of the error after so many addends were rounded to the quantum, at six deviations.
  [[nodiscard]] double summing(int addends) const { return 3 * quantum * std::sqrt(addends); }
};

/// Gathers what one atom's terms or one total's terms imply for its budget.
struct Sizes {
  double squares = 0;  ///< of the terms' rounding errors
  double magnitude = 0;
  int count = 0;

  void add(double error, double size = 0) {
    squares += error * error;
    magnitude += size;
    ++count;
  }
  void add(const Sizes& other) {
    squares += other.squares;
    magnitude += other.magnitude;
    count += other.count;
  }
  [[nodiscard]] double noise() const { return kRoundingsPerTerm * std::sqrt(squares); }
};

}  // namespace pmecheck::audit
