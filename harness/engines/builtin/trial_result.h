#pragma once

#include "engines/builtin/trial.h"
#include "results/result.h"

namespace pmecheck::engines {

/// The same for the same three files, however they were saved.
std::string inputsHashOf(const cases::Inputs& inputs);

/// The reference's steps, with their times. Throws RunError.
std::vector<Energies> savedSteps(const cases::PreparedCase& prepared);

/// Judges the trial, and adds to the result all that a report tells of it.
void completeResult(const cases::PreparedCase& prepared, const Trial& trial, const DeviceInfo& device,
                    results::Result& result);

}  // namespace pmecheck::engines
