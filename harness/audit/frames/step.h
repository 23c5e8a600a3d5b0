#pragma once

#include "audit/frames/atomic_pressure.h"
#include "audit/frames/step_checks.h"

namespace pmecheck::audit {

inline Vectors plus(Vectors a, const Vectors& b, double times = 1) {
  for (std::size_t atom = 0; atom < a.size(); ++atom) {
    a[atom] += b[atom] * times;
  }
  return a;
}

/// The work of checkStep.
class Step {
 public:
  Step(const verdict::Comparer& comparer, const ForceField& field, const Couplings* couplings,
       const Frame& from);
  StepFindings check(const ExpectedFrame& atFrame, const Frame* earlier, const Frame& to);

 private:
  using Coupling = Conventions::Coupling;

  static constexpr Vec3d kAllAxes{1.0 / 3, 1.0 / 3, 1.0 / 3};

  [[nodiscard]] Vectors kickBy(Vectors forces) const;
  [[nodiscard]] Vectors speedBetween(const Cell& cell, const Vectors& from, Vectors to, double factor) const;
  [[nodiscard]] double product(const Vectors& a, const Vectors& b) const;
  [[nodiscard]] double kinetic(const Vectors& v) const { return product(v, v) / 2; }
  [[nodiscard]] Vec3d comVelocity(const Vectors& v) const { return massMean(groups_, v); }
  /// What the removal of centre-of-mass motion leaves of these velocities.
  [[nodiscard]] Vectors inner(Vectors v) const;
  /// The move comes first, and the step starts from where it leads.
  std::optional<ExpectedFrame> followVolumeMove(const ExpectedFrame& expected, const Frame& to,
                                                const Scaling& factor);
  /// Velocities that are taken from positions have those positions' rounding.
  void setBounds(const ExpectedFrame& expected);
  [[nodiscard]] bool hasByGroups(Couplings::Thermostat kind) const;
  [[nodiscard]] Coupling coupling() const;
  /// The velocities that a thermostat acts on.
  [[nodiscard]] Vectors coupledOf(const Vectors& before, const Vectors& kick) const;
  [[nodiscard]] LangevinStep langevinStep(double friction, double temperature) const;
  /// Fits a thermostat's factor on `shape`, and takes its effect from the errors. The factor has a share of
  /// all atoms' errors, and so adds to their bounds.
  [[nodiscard]] double fitScale(const Vectors& shape, double scaleError, Vectors& errors,
                                std::vector<double>& bounds) const;
  void checkKicks(const ExpectedFrame& expected, const FreeMotion& free, const Vectors& errors,
                  std::vector<double> bounds);
  /// Relative, of a kinetic energy.
  [[nodiscard]] double summingError() const;
  void checkVelocities(const ExpectedFrame& expected, const FreeMotion& free, bool isCoupled,
                       const Vectors& before, const Vectors& after);
  /// The written forces may be right while the step took others.
  void explain(const ExpectedFrame& expected, const FreeMotion& free, const Vectors& errors,
               verdict::Check& check) const;
  void checkRescaling(const Vectors& before, const Vectors& after, double rounding);
  void checkTravel(const FreeMotion& free, const Vectors& travel, const Vectors& after) const;
  /// The frame's velocities lie between those of the half steps, and SHAKE aimed with them as they were
  /// before the thermostat scaled them.
  void checkWholeStep(const Vectors& x, const Vectors* before, const Vectors& after) const;
  [[nodiscard]] Bounded expectedKinetic(const FreeMotion& free, const Vectors& before,
                                        const Vectors& after) const;
  /// Each axis by itself may be off by three times what their mean may.
  [[nodiscard]] std::pair<Vec3d, Bounded> molecularPressure(const ExpectedFrame& expected) const;
  void checkReports(const ExpectedFrame& expected, const FreeMotion& free, const Vectors& before,
                    const Vectors& after, const Scaling& factor) const;

  // In step_by_groups.cpp.
  /// Checks the step with whatever factors its couplings took. CouplingTurns then judges those.
  void checkByGroups(const ExpectedFrame& expected, const FreeMotion& free, const Vectors& travel,
                     Vectors after, const Scaling& factor);
  /// How far the atoms' errors, which are independent, may move a factor that is fitted on `shape`.
  [[nodiscard]] double errorOfFactor(const Vectors& shape) const;
  /// Parrinello and Rahman's drag is too small to show in any one atom.
  void checkDrag(const Vectors& errors, const Scaling& factor) const;
  void addPressures(const ExpectedFrame& expected, const FreeMotion& free, const ConstraintKicks& constraints,
                    const LangevinStep& langevin, CoupledStep& step) const;

  const verdict::Comparer& comparer_;
  const ForceField& field_;
  const Protocol& protocol_;
  const Couplings* couplings_;
  const md::Model& groups_;
  const Frame& from_;
  bool isVerlet_;
  bool hasThermostat_;  ///< that acts in this step
  double h_;
  double target_;  ///< K
  double rounding_ = 0;
  double scale_ = 1;  ///< Berendsen's factor on the velocities, as fitted
  // Within the constraints.
  Vectors before_;
  Vectors after_;
  Vectors kick_;
  std::vector<double> bounds_;  ///< on the error of each velocity
  double boundsNorm_ = 0;       ///< in the metric of the masses
  StepFindings findings_;
};

}  // namespace pmecheck::audit
