#include "run/engine_tasks.h"

#include <fmt/format.h>

#include <algorithm>
#include <future>
#include <mutex>

#include "base/errors.h"
#include "cases/portable.h"
#include "cases/prepared_case.h"
#include "engines/builtin/trial_result.h"
#include "engines/printed/engine_reference.h"
#include "process/interruption.h"
#include "results/dif.h"

namespace pmecheck::run {
namespace {

/// Our reference, as the mdout that it stands for.
void writeReference(const cases::Case& entry, const Path& path) {
  const cases::PreparedCase prepared(entry);
  const std::vector<Energies> saved = engines::savedSteps(prepared);
  writeFile(path, results::formatOutput(
                      prepared.inputs().mdoutHeading({.label = "reference"}, "cpu", Precision::dpdp), saved,
                      saved));
}

void judge(const EngineTask& task, const DeviceInfo& device, const diff::DiffOptions& options,
           results::Result& result) {
  const ScratchFolder scratch;
  std::map<std::string, Path> saved{{"mdout", scratch.path() / "reference"}};
  if (task.command.empty()) {
    saved = engines::savedOutputs(*task.entry, task.spec, task.precision);
  } else if (const std::string obstacle = cases::whyNotPortable(*task.entry); !obstacle.empty()) {
    result.judgement = {verdict::Verdict::skip, "not portable: " + obstacle, {}};
    return;
  } else {
    writeReference(*task.entry, saved.at("mdout"));
  }
  for (const auto& [name, hash] : engines::hashInputs(task.spec)) {
    result.inputs = hashOf(result.inputs + hash);
  }
  const engines::EngineRun first(task.spec, task.precision, &device);
  engines::judgeEngineRuns(task.spec, saved, first, engines::EngineRun(task.spec, task.precision, &device),
                           options, result);
}

}  // namespace

std::vector<EngineTask> planEngineTasks(const std::vector<cases::Case>& cases,
                                        const std::vector<std::string>& commands,
                                        const std::vector<std::string>& precisions) {
  std::vector<EngineTask> tasks;
  const auto add = [&](const cases::Case& entry, const cases::EngineSpec& spec, const std::string& build,
                       const std::string& command) {
    const bool takesAny = !command.empty() && spec.precisions.size() > 1 && !precisions.empty();
    for (const std::string& precision : takesAny ? precisions : spec.precisions) {
      const auto isSame = [&](const std::string& word) { return lowerCase(word) == lowerCase(precision); };
      if (precisions.empty() || std::ranges::any_of(precisions, isSame)) {
        tasks.push_back({&entry, spec, precision, build, command});
      }
    }
  };
  for (const cases::Case& entry : cases) {
    if (entry.engine && commands.empty()) {
      add(entry, *entry.engine, entry.engine->name(), {});
    }
    std::map<std::string, int> namesakes;
    for (const std::string& command : entry.engine ? std::vector<std::string>{} : commands) {
      cases::InputPaths paths = entry.inputs;
      paths.restraints = boost::filesystem::exists(paths.restraints) ? paths.restraints : Path();
      const cases::EngineSpec spec = cases::EngineSpec::sanderStyle(command, paths);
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
        const engines::EngineIdentity identity = engines::EngineIdentity::of(task.spec, task.precision);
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
                    const diff::DiffOptions& options,
                    const std::function<void(const EngineTask&, results::Result)>& deliver) {
  std::mutex delivering;
  const auto runAll = [&](const DeviceInfo& device) {
    for (auto task = tasks.begin(); task != tasks.end() && !process::isInterrupted(); ++task) {
      results::Result result{task->entry->name, device.label, task->precision, task->build};
      try {
        judge(*task, device, options, result);
      } catch (const process::Interrupted&) {
        return;
      } catch (const std::runtime_error& error) {
        result.judgement = {verdict::Verdict::error, error.what(), {}};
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

}  // namespace pmecheck::run
