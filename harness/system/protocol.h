#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "system/vec3.h"

namespace pmecheck::inline system {

/// `other` is a coupling that only another engine has. The steps in which it acts are audited where
/// Couplings describes it, and otherwise only their forces are.
enum class Thermostat : std::uint8_t { none, berendsen, langevin, bussi, other };
enum class Barostat : std::uint8_t { none, berendsen, monteCarlo, other };

/// The largest alpha x cutoff that the pair term is fitted for.
inline constexpr double kStrongestScreening = 6;

/// A stretch of steps, counted from 0, over which the thermostat's target moves in a straight line.
struct Ramp {
  int firstStep = 0;
  int lastStep = 0;  ///< 0: the first value holds to the end of the run
  double from = 0;
  double to = 0;
};

/// One dyn/cm in bar Å.
inline constexpr double kTensionUnit = 100;

/// Which edges a barostat changes. All but `isotropic` need a rectangular cell.
struct PressureAxes {
  enum class Kind : std::uint8_t {
    isotropic,
    anisotropic,    ///< each by itself
    semiIsotropic,  ///< the two in the plane of the interfaces together, and the third by itself
  };

  Kind kind = Kind::isotropic;
  int normal = -1;  ///< the axis across the interfaces, if there are any
  int interfaces = 2;
  double tension = 0;  ///< of each, in bar Å
  int onlyAxis = -1;   ///< the one that anisotropic Monte Carlo moves are confined to, if any

  /// The edge that is `turns` places after the normal.
  [[nodiscard]] PMECHECK_SHARED double edge(const Vec3d& lengths, int turns) const {
    return lengths[(normal + turns) % 3];
  }
};

/// A well on a distance, an angle or a torsion: flat from bounds[1] to bounds[2], a parabola k x^2 on either
/// side out to bounds[0] and bounds[3], and straight beyond. Å or radians.
struct WellShape {
  std::array<double, 4> bounds{};
  double lowerStiffness = 0;
  double upperStiffness = 0;
};

struct FlatWell : WellShape {
  /// Two to four points, each the centre of mass of some atoms.
  std::vector<std::vector<int>> groups;
};

/// The residue, oxygen and hydrogens of the water that SETTLE takes.
using WaterNames = std::array<std::string, 4>;
inline WaterNames usualWaterNames() { return {"WAT", "O", "H1", "H2"}; }

/// What an mdin, an mdp or a script asks for, with nothing left to an engine's defaults.
/// Units: kcal/mol, Å, ps, K, bar.
struct Protocol {
  /// k |r - target|^2
  struct Restraint {
    int atom = 0;
    double stiffness = 0;
    Vec3d target;
    Vec3d centre;  ///< of its molecule among the targets, which a barostat may carry along
  };

  /// Steepest descent for a while, then conjugate gradients.
  struct Minimisation {
    bool isOn = false;
    bool startsSteepest = false;
    int steepestSteps = 0;
    int refreshInterval = 0;  ///< of the conjugate gradients, by four steps of steepest descent
    double firstStepSize = 0;
    double goal = 0;  ///< the rms force at which it ends
  };

  double cutoff = 0;
  double alpha = 0;  ///< Ewald coefficient
  Vec3<int> grid;
  int order = 4;
  bool hasTail = false;  ///< the r^-6 energy beyond the cutoff
  double switchDistance =
      0;                    ///< from which the Lennard-Jones force is switched off as CHARMM does; 0 for none
  bool hasQuartics = true;  ///< whether the system's r^-4 terms count
  std::vector<Restraint> restraints;
  std::vector<FlatWell> wells;

  bool hasConstraints = false;         ///< on the bonds that the system marks
  bool keepsConstrainedBonds = false;  ///< whether those still exert a force
  bool usesSettle = true;
  WaterNames waterNames = usualWaterNames();
  double constraintTolerance = 0;  ///< relative, of a squared length

  Minimisation minimisation;
  int steps = 0;
  double timeStep = 0;
  double startTime = 0;
  bool isContinuation = true;   ///< otherwise the start's velocities are those of its positions' own time
  double startTemperature = 0;  ///< at which velocities are drawn, if the start has none
  double speedLimit = 0;        ///< on each component, in the unit of Frame; 0 for none
  int comRemovalInterval = 0;
  std::uint32_t seed = 0;

  Thermostat thermostat = Thermostat::none;
  double temperature = 0;
  std::vector<Ramp> ramps;     ///< the last one that covers a step counts
  double temperatureTime = 0;  ///< Berendsen's or Bussi's
  double friction = 0;         ///< Langevin's, per ps

  Barostat barostat = Barostat::none;
  PressureAxes axes;
  double pressure = 0;
  double compressibility = 0;  ///< Berendsen's, per bar
  double pressureTime = 0;
  int volumeMoveInterval = 0;
  /// An `other` coupling acts only in the step from a multiple of this, and in the one after.
  int couplingInterval = 1;

  // In steps; 0 for never.
  int printInterval = 0;
  int energyFileInterval = 0;
  int restartInterval = 0;
  int frameInterval = 0;

  [[nodiscard]] bool hasOtherCoupling() const {
    return thermostat == Thermostat::other || barostat == Barostat::other;
  }
};

/// The first size from this one on that is such a multiple and has no prime factor above the largest.
constexpr int nextGridSize(int size, int multiple, int largestFactor) {
  for (;; ++size) {
    int rest = size;
    for (int factor = 2; factor <= largestFactor; ++factor) {
      while (rest % factor == 0) {
        rest /= factor;
      }
    }
    if (rest == 1 && size % multiple == 0) {
      return size;
    }
  }
}

}  // namespace pmecheck::inline system
