#pragma once

#include <functional>

#include "cases/case.h"
#include "engines/builtin/trial.h"
#include "results/result.h"

namespace pmecheck::run {

/// One case on another program in one of its precisions, or the SKIP for one that was asked for in vain.
struct EngineTask {
  const cases::Case* entry = nullptr;
  cases::EngineSpec spec;
  std::string precision;
  std::string build;
  std::string command;     ///< as --engine gave it, for a built-in case; empty for a case's own engine
  std::string skipReason;  ///< why it cannot run as it was asked for; empty if it can
};

/// The cases that have their own engine or, with commands, the others on each of those. Precisions are
/// the engines' own names; with none, each takes its usual ones. A case, engine or precision that this leaves
/// without any run gets a SKIP, and so does a built-in case. `seconds` replaces each time limit. Throws
/// InputError.
std::vector<EngineTask> planEngineTasks(const std::vector<cases::Case>& cases,
                                        const std::vector<std::string>& commands,
                                        const std::vector<std::string>& precisions,
                                        std::optional<double> seconds, bool isOnGpu);

/// An engine may offer other precisions on a card than on the CPU.
struct EnginePlan {
  std::vector<EngineTask> onGpu;
  std::vector<EngineTask> onCpu;

  [[nodiscard]] const std::vector<EngineTask>& on(const DeviceInfo& device) const {
    return device.isCpu() ? onCpu : onGpu;
  }
};

/// Each program's version and hash, by build. One that is missing is left for its runs to report.
std::map<std::string, BuildInfo> describeEngines(const std::vector<EngineTask>& tasks);

using Deliver = std::function<void(const EngineTask&, results::Result)>;

/// Runs every task on every device, all devices at once. Hands over the results one at a time.
void runEngineTasks(const EnginePlan& plan, const std::vector<DeviceInfo>& devices,
                    const engines::ToleranceOverride& tolerance, const Deliver& deliver);

}  // namespace pmecheck::run
