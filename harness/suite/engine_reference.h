#pragma once

#include "suite/case.h"
#include "suite/engine_run.h"
#include "verdict/reference.h"

// The reference of a case with an engine of its own is that engine's output: reference/NAME.xml lists the
// files, which lie in reference/NAME/.

namespace pmecheck {

std::map<std::string, std::string> hashInputs(const EngineSpec& spec);

/// The saved twin of each output. Throws RunError if there is none that belongs to these inputs.
std::map<std::string, Path> savedOutputs(const Case& entry, const EngineSpec& spec,
                                         const std::string& precision);

/// Replaces the reference in one step, if two runs are healthy and agree in every precision. The reason
/// then says what changed. Throws RunError.
Judgement blessEngine(const Case& entry, const EngineSpec& spec, const Reference::Provenance& provenance);

}  // namespace pmecheck
