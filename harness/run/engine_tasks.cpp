#include "run/engine_tasks.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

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
  if (!task.skipReason.empty()) {
    result.judgement = {verdict::Verdict::skip, task.skipReason, {}};
    return;
  }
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

/// Each case with each engine that is asked to run it. The spec lists the precisions that the engine has.
std::vector<EngineTask> pairWithEngines(const std::vector<cases::Case>& cases,
                                        const std::vector<std::string>& commands,
                                        const std::vector<std::string>& precisions) {
  std::vector<EngineTask> pairs;
  for (const cases::Case& entry : cases) {
    if (entry.engine) {
      pairs.push_back({.entry = &entry,
                       .spec = *entry.engine,
                       .build = entry.engine->name(),
                       .skipReason = commands.empty()
                                         ? ""
                                         : "the case has an engine of its own; run it without --engine"});
    } else if (commands.empty()) {
      EngineTask& pair = pairs.emplace_back(EngineTask{.entry = &entry, .build = "any"});
      for (const Precision precision : kPrecisions) {
        pair.spec.precisions.emplace_back(nameOf(precision));
      }
    }
    std::map<std::string, int> namesakes;
    for (const std::string& command : entry.engine ? std::vector<std::string>{} : commands) {
      cases::InputPaths paths = entry.inputs;
      paths.restraints = boost::filesystem::exists(paths.restraints) ? paths.restraints : Path();
      cases::EngineSpec spec = cases::EngineSpec::sanderStyle(command, paths);
      if (spec.precisions.size() > 1 && !precisions.empty()) {
        spec.precisions = precisions;
      }
      const int count = ++namesakes[spec.name()];
      pairs.push_back(
          {&entry, spec, {}, count == 1 ? spec.name() : fmt::format("{}-{}", spec.name(), count), command});
    }
  }
  return pairs;
}

bool names(const std::vector<std::string>& words, const std::string& precision) {
  return std::ranges::any_of(
      words, [&](const std::string& word) { return lowerCase(word) == lowerCase(precision); });
}

}  // namespace

std::vector<EngineTask> planEngineTasks(const std::vector<cases::Case>& cases,
                                        const std::vector<std::string>& commands,
                                        const std::vector<std::string>& precisions,
                                        std::optional<double> seconds) {
  const std::vector<EngineTask> pairs = pairWithEngines(cases, commands, precisions);
  std::vector<std::string> unused = precisions;
  for (const EngineTask& pair : pairs) {
    std::erase_if(unused, [&](const std::string& word) {
      return pair.skipReason.empty() && names(pair.spec.precisions, word);
    });
  }
  std::vector<EngineTask> tasks;
  for (EngineTask task : pairs) {
    task.spec.seconds = seconds.value_or(task.spec.seconds);
    bool isAskedFor = false;
    for (const std::string& precision : task.spec.precisions) {
      if (precisions.empty() || names(precisions, precision)) {
        isAskedFor = true;
        task.precision = precision;
        if (!task.spec.commands.empty()) {
          tasks.push_back(task);
        }
      }
    }
    for (const std::string& word : isAskedFor ? unused : precisions) {
      EngineTask& skip = tasks.emplace_back(task);
      skip.precision = word;
      if (skip.skipReason.empty()) {
        skip.skipReason = fmt::format("{} has no precision {}; give --precision {}",
                                      task.spec.commands.empty() ? "the built-in engine" : task.build, word,
                                      fmt::join(task.spec.precisions, " or "));
      }
    }
  }
  return tasks;
}

std::map<std::string, BuildInfo> describeEngines(const std::vector<EngineTask>& tasks) {
  std::map<std::string, BuildInfo> builds;
  for (const EngineTask& task : tasks) {
    if (task.skipReason.empty() && !builds.contains(task.build)) {
      try {
        const engines::EngineIdentity identity = engines::EngineIdentity::of(task.spec, task.precision);
        builds[task.build] = {.compiler = identity.version,
                              .flags = identity.path,
                              .fft = "an external engine",
                              .checksum = identity.hash};
      } catch (const RunError&) {
        builds[task.build] = {.compiler = "not found", .fft = "an external engine"};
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
