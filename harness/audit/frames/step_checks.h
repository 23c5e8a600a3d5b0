#pragma once

#include "audit/frames/coupling_turns.h"

namespace pmecheck::audit {

/// What one step tells about the whole run.
struct StepFindings {
  /// Whether the step shows the forces that it was taken with. Random forces hide them.
  bool showsForces = false;
  bool removesComMotion = false;
  std::optional<LangevinSample> langevin;
  std::optional<double> rescaling;  ///< how many standard deviations Bussi's factor lay from its mean
  std::optional<VolumeAttempt> volumeAttempt;
  std::optional<CoupledStep> coupled;
};

/// Checks one step of leapfrog or velocity Verlet against the expected forces at its start: the box, the
/// constraints, each velocity and position, the couplings, and any reported kinetic energy and pressure.
/// `earlier` is the frame of the step before, if there is one. `couplings` are the protocol's `other` ones,
/// or null.
StepFindings checkStep(const verdict::Comparer& comparer, const ForceField& field, const Couplings* couplings,
                       const ExpectedFrame& expected, const Frame* earlier, const Frame& from,
                       const Frame& to);

/// Å by which rounding may move a position in one step, or in writing it.
double positionRounding(const Arithmetic& arithmetic, double extent);
/// And where a molecule is moved by box vectors or a barostat's factor, which are stored as parameters are.
double shiftRounding(const Arithmetic& arithmetic, double extent);
/// Å by which a constraint may miss its length, for being computed from stored parameters.
double lengthRounding(const Arithmetic& arithmetic);

/// Checks that one box is the other times this factor.
void checkBox(const verdict::Comparer& comparer, const std::string& stage, const Arithmetic& arithmetic,
              const Edges<double>& expected, const Scaling& scaling, const Edges<double>& actual);

}  // namespace pmecheck::audit
