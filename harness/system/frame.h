#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "system/cell.h"
#include "system/energies.h"

namespace pmecheck::inline system {

/// A number that an engine reported of a frame: one term, or the sum of several potential ones.
struct ReportedEnergy {
  std::string name;  ///< the engine's own
  std::vector<Term> terms;
  double value = 0;      ///< kcal/mol, or bar
  double lastPlace = 0;  ///< half a unit of the last digit printed
};

/// An engine's state after so many steps. Atoms may be in any image, and what the engine does not give is
/// empty. Units: kcal/mol, Å, amu and the time that those imply (see Conventions::timeUnitsPerPs).
struct Frame {
  int step = 0;
  Edges<double> box;
  std::vector<Vec3d> positions;
  std::vector<Vec3d> velocities;
  /// At these positions, without those of constraints and thermostats. A virtual site's is on its parents,
  /// and what stands in its own place is not read.
  std::vector<Vec3d> forces;
  std::vector<ReportedEnergy> energies;
};

/// From x, y and z of one atom after the other.
inline std::vector<Vec3d> vectorsOf(std::span<const double> numbers) {
  std::vector<Vec3d> vectors(numbers.size() / 3);
  for (std::size_t atom = 0; atom < vectors.size(); ++atom) {
    vectors[atom] = {numbers[3 * atom], numbers[3 * atom + 1], numbers[3 * atom + 2]};
  }
  return vectors;
}

/// Gives the frames of a run in order, then none.
using FrameSource = std::function<std::optional<Frame>()>;

}  // namespace pmecheck::inline system
