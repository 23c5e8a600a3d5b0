#pragma once

#include <limits>
#include <span>

#include "diff/judge/comparison.h"

// How far rounding, and the chaos that grows from it, may move a printed term.

namespace pmecheck::diff {

/// What one kind of arithmetic may do. docs/diff.md says where each value comes from.
struct Roundoff {
  /// Error that is common to all terms of a sum, as a share of the sum.
  double bias = 0;
  /// Error from rounding each position, as a multiple of sqrt(energy x 1 kcal/mol).
  double positionError = 0;
  /// How far apart two trajectories may be from the start, in spreads.
  double initialSeparation = 0;
  /// Loss of energy conservation, as a share of the kinetic energy in each ps.
  double heating = 0;
  /// Error of adding up the printed terms, as a share of each.
  double sumError = 1e-7;
  /// kcal/mol beyond which a sum's own rounding outweighs that of its terms, and `bias` grows with it.
  double longSum = std::numeric_limits<double>::infinity();
  /// More bias in a nonbonded energy, where two builds interpolate it from different tables.
  double tableError = 0;
};

/// A sum in float has been measured up to this many times `longSum`.
inline constexpr double kLongestSum = 100;

Roundoff roundoffOf(StatedPrecision precision);

/// A difference up to this many times its allowance is UNSURE, and a larger one is a FAIL.
inline constexpr double kFailFactor = 2;

/// Per ps, until two runs show a faster rate. Separations in water and solvated protein grow at 15 to 20.
inline constexpr double kChaosRate = 25;
/// A printed difference is one sample of the separation, and the next may be this much larger.
inline constexpr double kScatter = 10;
/// Growth by more than this between two printed steps was not seen.
inline constexpr double kUnseenGrowth = 100;

/// How far apart two runs may really be, if the largest separation seen is this, and the printed digits
/// hide any below `resolution`.
double boundOnSeparation(double seen, double resolution, double initial);

/// The sizes of a system at one step, in kcal/mol.
struct TermSizes {
  double energy = 0;  ///< the largest term
  double kinetic = 0;
  bool hasClash = false;  ///< atoms overlap, so that r^-12 magnifies every rounding

  bool isAtInput = false;  ///< both runs still have the same positions, but for their arithmetic

  /// Each from the file in which it is smaller, so that a wrong value cannot widen its own allowance.
  static TermSizes of(std::span<const Pair> pairs, const RunInfo& run);
  /// Stands in for the kinetic energy where there is none.
  [[nodiscard]] double thermal() const;
};

/// A term may differ by `fixed` + `spread` x the separation of the two runs. In the term's own unit.
struct Allowance {
  double fixed = 0;
  /// About its thermal fluctuation, so that unrelated runs have a separation near 1.
  double spread = 0;

  [[nodiscard]] double at(double separation) const { return fixed + spread * separation; }
};

/// `size` is the term's own, without its sign.
Allowance allowanceOf(Role role, double size, const TermSizes& sizes, const Roundoff& roundoff,
                      const RunInfo& run);

}  // namespace pmecheck::diff
