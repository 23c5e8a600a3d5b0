#pragma once

#include "engines/audited/audited_run.h"

namespace pmecheck::engines {

/// Runs a case on another program. It is audited where the program is of a known kind, and compared with
/// saved output where there is any; the verdict says which. Throws RunError, and Unsupported if neither can
/// be.
PendingAudit runExternalCase(const ExternalRun& request);

/// Saves a case's reference as blessEngine() does, if its audit holds in each precision or there can be none.
verdict::Judgement blessExternalCase(const cases::Case& entry, const cases::EngineSpec& spec,
                                     const verdict::Reference::Provenance& provenance);

/// Takes "[KIND:]COMMAND" for a case with these files. Throws InputError.
cases::EngineSpec specOfCommand(const std::string& text, const cases::InputPaths& paths);

/// The same for input files in the engine's own format, which lie in `folder`. Throws InputError or RunError.
cases::EngineSpec specOfOwnInputs(const std::string& text, const Path& folder,
                                  const std::vector<Path>& inputs);

/// Those that the spec names, or else those that its kind offers on such a device. Throws InputError.
Engine::Precisions precisionsOf(const cases::EngineSpec& spec, bool isOnGpu);

}  // namespace pmecheck::engines
