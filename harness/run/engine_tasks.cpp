#include "run/engine_tasks.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <deque>
#include <future>
#include <mutex>
#include <utility>

#include "base/errors.h"
#include "engines/builtin/trial_result.h"
#include "engines/external_case.h"
#include "engines/printed/engine_reference.h"
#include "process/interruption.h"

namespace pmecheck::run {
namespace {

/// Each keeps its frames on disk until its turn.
constexpr std::size_t kMostWaitingAudits = 6;

/// Turns what stops a case into its verdict.
void attempt(results::Result& result, const std::function<void()>& work) {
  try {
    work();
  } catch (const engines::Unsupported& lack) {
    result.judgement = {
        verdict::Verdict::skip, fmt::format("not run on {}: {}", result.build, lack.what()), {}};
  } catch (const std::runtime_error& error) {
    result.judgement = {verdict::Verdict::error, error.what(), {}};
  }
}

/// The same as the built-in engine's for a case that both can run, since that is then a witness.
std::string inputsHashOf(const EngineTask& task) {
  if (!task.entry->engine) {
    return engines::inputsHashOf(task.entry->readInputs());
  }
  std::string hashes;
  for (const auto& [name, hash] : engines::hashInputs(task.spec)) {
    hashes = hashOf(hashes.append(hash));
  }
  return hashes;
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
      cases::EngineSpec spec = engines::specOfCommand(command, paths);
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
  const bool isGeneric = precision == "mixed" || precision == "double";
  return std::ranges::any_of(words, [&](const std::string& word) {
    return lowerCase(word) == lowerCase(precision) ||
           (isGeneric && diff::precisionNamed(word) == diff::precisionNamed(precision));
  });
}

}  // namespace

std::vector<EngineTask> planEngineTasks(const std::vector<cases::Case>& cases,
                                        const std::vector<std::string>& commands,
                                        const std::vector<std::string>& precisions,
                                        std::optional<double> seconds, bool isOnGpu) {
  std::vector<EngineTask> pairs = pairWithEngines(cases, commands, precisions);
  for (EngineTask& pair : pairs) {
    const auto [offered, usual] = engines::precisionsOf(pair.spec, isOnGpu);
    pair.spec.precisions = offered;
    pair.spec.precisions.resize(precisions.empty() ? usual : offered.size());
  }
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
                              .fft = results::kExternalEngine,
                              .checksum = identity.hash};
      } catch (const RunError&) {
        builds[task.build] = {.compiler = "not found", .fft = results::kExternalEngine};
      }
    }
  }
  return builds;
}

void runEngineTasks(const EnginePlan& plan, const std::vector<DeviceInfo>& devices,
                    const engines::ToleranceOverride& tolerance,
                    const std::function<void(const EngineTask&, results::Result)>& deliver) {
  std::mutex delivering;
  const auto runAll = [&](const DeviceInfo& device) {
    // Cases are audited in order while the device runs the next ones.
    std::deque<std::shared_future<void>> audits{std::async(std::launch::deferred, [] {}).share()};
    try {
      for (const EngineTask& task : plan.on(device)) {
        if (process::isInterrupted()) {
          break;
        }
        results::Result result{task.entry->name,
                               device.label,
                               task.precision,
                               task.build,
                               {verdict::Verdict::skip, task.skipReason, {}}};
        engines::PendingAudit audit;
        attempt(result, [&] {
          if (task.skipReason.empty()) {
            result.inputs = inputsHashOf(task);
            audit = engines::runExternalCase({task.entry, task.spec, task.precision, &device, tolerance});
          }
        });
        if (audits.size() > kMostWaitingAudits) {
          audits.front().get();
          audits.pop_front();
        }
        audits.emplace_back(std::async(
            std::launch::async, [&, own = &task, audit, result, earlier = audits.back()]() mutable {
              std::exchange(earlier, {}).get();
              attempt(result, [&] { audit ? std::exchange(audit, {})(result) : void(); });
              const std::scoped_lock lock(delivering);
              deliver(*own, std::move(result));
            }));
      }
    } catch (const process::Interrupted&) {  // NOLINT(bugprone-empty-catch): what has run is still judged
    }
    audits.back().get();
  };
  std::vector<std::future<void>> running;
  running.reserve(devices.size());
  for (const DeviceInfo& device : devices) {
    running.push_back(std::async(std::launch::async, runAll, device));
  }
  std::ranges::for_each(running, &std::future<void>::get);
}

}  // namespace pmecheck::run
