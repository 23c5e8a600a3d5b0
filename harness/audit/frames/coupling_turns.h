#pragma once

#include "audit/frames/coupling_statistics.h"
#include "audit/frames/expected_frame.h"
#include "system/couplings.h"

namespace pmecheck::audit {

/// What one step shows of couplings that act on groups of atoms.
struct CoupledStep {
  struct Bath {
    // Kinetic energies along x, y and z: of the frame, and as the step's kick and thermostat left them.
    Vec3d before;
    Vec3d after;
    Bounded factor;  ///< on its velocities, in a thermostat's turn
    std::optional<LangevinSample> langevin;
  };

  /// The pressure, or its part along one axis, if the frame's velocities are those that the engine took.
  struct Pressure {
    std::string name;
    Vec3d shares;  ///< of each axis
    Bounded value;
  };

  int step = 0;
  Cell cell;
  Scaling scaling;
  std::vector<Bath> baths;
  std::vector<Pressure> pressures;
};

/// Follows thermostats and a barostat from turn to turn: each acts on what an earlier step left.
class CouplingTurns {
 public:
  CouplingTurns(const ForceField& field, const Couplings& couplings);

  /// The steps must come in order, from the run's first.
  void add(CoupledStep step, verdict::Checks& checks);
  void checkWholeRun(verdict::Checks& checks) const;

  /// For the verdict: what was checked, and what was not.
  [[nodiscard]] std::string describe() const;

 private:
  struct BathHistory {
    Vec3d kinetic;
    Bounded friction;  ///< Nosé and Hoover's, per ps
    /// The sum of its factors' errors, and the squares of what the fits may add to that.
    Bounded excess;
    double fitSquares = 0;
    std::vector<double> rescalings;
    LangevinStatistics langevin;
  };

  /// Nothing where it is random, and its random numbers are not known.
  std::optional<Bounded> nextFactor(int step, std::size_t index, double found);
  void checkPressure(const verdict::Comparer& comparer, const CoupledStep& step) const;
  void checkScaling(const verdict::Comparer& comparer, const CoupledStep& step) const;
  void checkBoxMotion(const verdict::Comparer& comparer, const CoupledStep& step);
  void compareScaling(const verdict::Comparer& comparer, const CoupledStep& step, const Vec3d& wanted,
                      double allowed) const;

  const ForceField* field_;
  const Couplings* couplings_;
  std::vector<BathHistory> baths_;
  Vec3d boxVelocity_;
  double boxRateAllowed_ = 0;  ///< per ps
  int thermostatTurns_ = 0;
  int barostatTurns_ = 0;
};

}  // namespace pmecheck::audit
