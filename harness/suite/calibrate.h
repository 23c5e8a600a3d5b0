#pragma once

#include "suite/trial.h"

namespace pmecheck {

/// The answers of a case in DPDP, and the envelopes of runs that differ from it by rounding. The
/// provenance is left empty. Throws RunError if a run breaks down.
Reference makeReference(const Inputs& inputs, const JobRunner& runner);

/// The part of a reference that the host computes by itself.
void setStages(Reference& reference, const Subject& subject);

}  // namespace pmecheck
