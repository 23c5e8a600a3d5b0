#pragma once

#include <vector>

#include "md/runtime/parameters.h"
#include "verdict/trajectory.h"
#include "verdict/verdict.h"
#include "worker/observations.h"

namespace pmecheck::verdict {

/// The steps to audit in full when the job is repeated: the first and the last, the first out of
/// tolerance, all up to the first out of the envelope, a list rebuild with the step before it, and the last
/// of each kind.
std::vector<int> planAudits(const md::Parameters& params, const worker::Observations& first,
                            const TrajectoryComparison& trajectory);

/// A pair list that has outlived its skin loses pairs now and then, which audits of single steps can miss.
Check checkListAge(const md::Parameters& params, const worker::Observations& run);

/// Finite energies and no breakdown; with a reference, every printed step present and energy conserved.
Checks checkRun(const Reference* reference, const worker::Observations& run,
                std::span<const Energies> printed);

/// FAIL if any check fails; otherwise PASS or DRIFT by how far the trajectory strayed. The steps audited are
/// those of the checks, unless given. Of those, so many were only screened.
Judgement judge(Checks checks, const TrajectoryComparison& trajectory, std::optional<int> stepsAudited = {},
                int stepsScreened = 0);

}  // namespace pmecheck::verdict
