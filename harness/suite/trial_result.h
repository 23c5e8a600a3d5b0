#pragma once

#include "report/result.h"
#include "suite/trial.h"

namespace pmecheck {

/// The same for the same three files, however they were saved.
std::string inputsHashOf(const Inputs& inputs);

/// The reference's steps, with their times. Throws RunError.
std::vector<Energies> savedSteps(const PreparedCase& prepared);

/// Judges the trial, and adds to the result all that a report tells of it.
void completeResult(const PreparedCase& prepared, const Trial& trial, const DeviceInfo& device,
                    Result& result);

}  // namespace pmecheck
