#include "suite/engine_shifts.h"

#include <fmt/format.h>

#include <algorithm>
#include <future>
#include <mutex>

#include "formats/errors.h"
#include "report/dif.h"
#include "suite/engine_reference.h"
#include "suite/interruption.h"
#include "suite/portable.h"
#include "suite/prepared_case.h"
#include "suite/trial_result.h"

namespace pmecheck {
namespace {

/// Our reference, as the mdout that it stands for.
void writeReference(const Case& entry, const Path& path) {
  const PreparedCase prepared(entry);
  const std::vector<Energies> saved = savedSteps(prepared);
  writeFile(path, formatOutput(prepared.inputs().mdoutHeading({.label = "reference"}, "cpu", Precision::dpdp),
                               saved, saved));
}

void judge(const EngineTask& task, const DeviceInfo& device, const DiffOptions& options, Result& result) {
  const ScratchFolder scratch;
  std::map<std::string, Path> saved{{"mdout", scratch.path() / "reference"}};
  if (task.command.empty()) {
    saved = savedOutputs(*task.entry, task.spec, task.precision);
  } else if (const std::string obstacle = whyNotPortable(*task.entry); !obstacle.empty()) {
    result.judgement = {Verdict::skip, "not portable: " + obstacle, {}};
    return;
  } else {
    writeReference(*task.entry, saved.at("mdout"));
  }
  for (const auto& [name, hash] : hashInputs(task.spec)) {
    result.inputs = hashOf(result.inputs + hash);
  }
  const EngineRun first(task.spec, task.precision, &device);
  judgeEngineRuns(task.spec, saved, first, EngineRun(task.spec, task.precision, &device), options, result);
}

}  // namespace

std::vector<EngineTask> planEngineTasks(const std::vector<Case>& cases,
                                        const std::vector<std::string>& commands,
                                        const std::vector<std::string>& precisions) {
  std::vector<EngineTask> tasks;
  const auto add = [&](const Case& entry, const EngineSpec& spec, const std::string& build,
                       const std::string& command) {
    const bool takesAny = !command.empty() && spec.precisions.size() > 1 && !precisions.empty();
    for (const std::string& precision : takesAny ? precisions : spec.precisions) {
      const auto isSame = [&](const std::string& word) { return lowerCase(word) == lowerCase(precision); };
      if (precisions.empty() || std::ranges::any_of(precisions, isSame)) {
        tasks.push_back({&entry, spec, precision, build, command});
      }
    }
  };
  for (const Case& entry : cases) {
    if (entry.engine && commands.empty()) {
      add(entry, *entry.engine, entry.engine->name(), {});
    }
    std::map<std::string, int> namesakes;
    for (const std::string& command : entry.engine ? std::vector<std::string>{} : commands) {
      InputPaths paths = entry.inputs;
      paths.restraints = boost::filesystem::exists(paths.restraints) ? paths.restraints : Path();
      const EngineSpec spec = EngineSpec::sanderStyle(command, paths);
      const int count = ++namesakes[spec.name()];
      add(entry, spec, count == 1 ? spec.name() : fmt::format("{}-{}", spec.name(), count), command);
    }
  }
  return tasks;
}

std::map<std::string, BuildInfo> describeEngines(const std::vector<EngineTask>& tasks) {
  std::map<std::string, BuildInfo> builds;
  for (const EngineTask& task : tasks) {
    if (const auto [build, isNew] = builds.try_emplace(task.build); isNew) {
      try {
        const EngineIdentity identity = EngineIdentity::of(task.spec, task.precision);
        build->second = {.compiler = identity.version,
                         .flags = identity.path,
                         .fft = "an external engine",
                         .checksum = identity.hash};
      } catch (const RunError&) {
        build->second = {.compiler = "not found", .fft = "an external engine"};
      }
    }
  }
  return builds;
}

void runEngineTasks(const std::vector<EngineTask>& tasks, const std::vector<DeviceInfo>& devices,
                    const DiffOptions& options,
                    const std::function<void(const EngineTask&, Result)>& deliver) {
  std::mutex delivering;
  const auto runAll = [&](const DeviceInfo& device) {
    for (auto task = tasks.begin(); task != tasks.end() && !isInterrupted(); ++task) {
      Result result{task->entry->name, device.label, task->precision, task->build};
      try {
        judge(*task, device, options, result);
      } catch (const Interrupted&) {
        return;
      } catch (const std::runtime_error& error) {
        result.judgement = {Verdict::error, error.what(), {}};
      }
      const std::scoped_lock lock(delivering);
      deliver(*task, std::move(result));
    }
  };
  std::vector<std::future<void>> running;
  running.reserve(devices.size());
  for (const DeviceInfo& device : devices) {
    running.push_back(std::async(std::launch::async, runAll, device));
  }
  std::ranges::for_each(running, &std::future<void>::get);
}

}  // namespace pmecheck
