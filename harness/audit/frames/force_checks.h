#pragma once

#include "audit/frames/lost_pairs.h"
#include "audit/frames/run_factors.h"

namespace pmecheck::audit {

/// What a frame's forces tell about the whole run.
struct ForceFindings {
  std::vector<FactorSample> factors;
  std::vector<LostPair> forgiven;  ///< lost within the shell where the engine says that it may lose them
  double relativeError = 0;        ///< root mean square
};

/// Checks the worst atom and each term's factor. Pairs that the engine was free to leave out, and did, are
/// taken out of the expected forces too.
ForceFindings checkForces(const verdict::Comparer& comparer, const ForceField& field, ExpectedFrame& expected,
                          const Vectors& forces, bool isFirst);

/// Checks each against its budget, the furthest first.
void checkFactors(const verdict::Comparer& comparer, const std::string& quantity,
                  std::vector<Factor> factors);

/// Checks that each vector is within its bound of the expected one. Returns the check.
verdict::Check& checkAtoms(const verdict::Comparer& comparer, const std::string& stage,
                           const std::string& quantity, const Vectors& expected, const Vectors& errors,
                           std::vector<double> allowed);

/// Puts a failed check down to the terms whose factors explain it. False if they do not.
bool blameFactors(const FactorFit& fit, verdict::Check& check);

void checkEnergy(const verdict::Comparer& comparer, const ReportedEnergy& reported, const Bounded& expected);

/// Those of the reported energies that are potential ones.
void checkPotentialEnergies(const verdict::Comparer& comparer, const ExpectedFrame& expected,
                            std::span<const ReportedEnergy> reported);

}  // namespace pmecheck::audit
