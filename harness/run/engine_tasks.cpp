#include "run/engine_tasks.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <condition_variable>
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
constexpr std::size_t kMostWaitingAudits = 10;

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

/// Most of a small case's time is the program's start. A user's own case may fill the device, and runs alone.
std::size_t mostAtOnce(const EngineTask& task, const DeviceInfo& device) {
  constexpr std::uint64_t roomForFour = std::uint64_t{6} << 30U;
  if (task.entry->engine || task.entry->tiles) {
    return 1;
  }
  if (device.isCpu()) {
    return 2;
  }
  return device.computeMode == "default" && device.freeBytes.value_or(0) >= roomForFour ? 4 : 1;
}

/// A result that awaits its audit.
struct Unjudged {
  results::Result result;
  engines::PendingAudit audit;
};

/// Nothing if it was interrupted.
std::optional<Unjudged> runEngine(const EngineTask& task, const DeviceInfo& device,
                                  const engines::ToleranceOverride& tolerance) {
  Unjudged run{{task.entry->name,
                device.label,
                task.precision,
                task.build,
                {verdict::Verdict::skip, task.skipReason, {}}}};
  try {
    attempt(run.result, [&] {
      if (task.skipReason.empty()) {
        run.result.inputs = inputsHashOf(task);
        run.audit = engines::runExternalCase({task.entry, task.spec, task.precision, &device, tolerance});
      }
    });
  } catch (const process::Interrupted&) {
    return {};
  }
  return run;
}

/// Cases are audited in their order, while the device runs the next ones.
void runOnDevice(const std::vector<EngineTask>& tasks, const DeviceInfo& device,
                 const engines::ToleranceOverride& tolerance, const Deliver& deliver) {
  std::mutex mutex;
  std::condition_variable oneHasEnded;
  std::size_t running = 0;
  std::size_t most = 1;
  const auto runAndJudge = [&](const EngineTask& task, const std::shared_future<void>& earlier) {
    std::future<std::optional<Unjudged>> outcome =
        std::async(std::launch::deferred, [&] { return runEngine(task, device, tolerance); });
    outcome.wait();
    {
      const std::scoped_lock lock(mutex);
      --running;
    }
    oneHasEnded.notify_one();
    earlier.get();
    if (std::optional<Unjudged> run = outcome.get()) {
      attempt(run->result, [&] { run->audit ? run->audit(run->result) : void(); });
      deliver(task, std::move(run->result));
    }
  };
  std::deque<std::shared_future<void>> pending{std::async(std::launch::deferred, [] {}).share()};
  for (const EngineTask& task : tasks) {
    if (pending.size() > kMostWaitingAudits) {
      pending.front().get();
      pending.pop_front();
    }
    std::unique_lock lock(mutex);
    const std::size_t own = mostAtOnce(task, device);
    oneHasEnded.wait(lock, [&] { return running < std::min(most, own); });
    if (process::isInterrupted()) {
      break;
    }
    ++running;
    most = own;
    pending.emplace_back(std::async(std::launch::async, [&, earlier = pending.back()]() mutable {
      runAndJudge(task, std::exchange(earlier, {}));
    }));
  }
  pending.back().get();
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
                    const engines::ToleranceOverride& tolerance, const Deliver& deliver) {
  std::mutex delivering;
  const Deliver deliverOne = [&](const EngineTask& task, results::Result result) {
    const std::scoped_lock lock(delivering);
    deliver(task, std::move(result));
  };
  std::vector<std::future<void>> running;
  running.reserve(devices.size());
  for (const DeviceInfo& device : devices) {
    running.push_back(
        std::async(std::launch::async, [&] { runOnDevice(plan.on(device), device, tolerance, deliverOne); }));
  }
  std::ranges::for_each(running, &std::future<void>::get);
}

}  // namespace pmecheck::run
