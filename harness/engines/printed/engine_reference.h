#pragma once

#include "cases/case.h"
#include "engines/printed/engine_run.h"
#include "verdict/reference.h"

// The reference of a case with an engine of its own is that engine's output: reference/NAME.xml lists the
// files, which lie in reference/NAME/.

namespace pmecheck::engines {

std::map<std::string, std::string> hashInputs(const cases::EngineSpec& spec);

/// The saved twin of each output. Throws RunError if there is none that belongs to these inputs.
std::map<std::string, Path> savedOutputs(const cases::Case& entry, const cases::EngineSpec& spec,
                                         const std::string& precision);

/// Replaces the reference in one step, if two runs are healthy and agree in every precision. The reason
/// then says what changed. Throws RunError.
verdict::Judgement blessEngine(const cases::Case& entry, const cases::EngineSpec& spec,
                               const verdict::Reference::Provenance& provenance);

}  // namespace pmecheck::engines
