#pragma once

#include "engines/builtin/trial.h"

namespace pmecheck::authoring {

/// The answers of a case in DPDP, and the envelopes of runs that differ from it by rounding. The
/// provenance is left empty. Throws RunError if a run breaks down.
verdict::Reference makeReference(const cases::Inputs& inputs, const worker::JobRunner& runner);

/// The part of a reference that the host computes by itself.
void setStages(verdict::Reference& reference, const audit::Subject& subject);

}  // namespace pmecheck::authoring
