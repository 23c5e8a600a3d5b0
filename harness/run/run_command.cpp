#include "run/run_command.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <future>
#include <memory>
#include <set>
#include <thread>

#include "audit/thread_pool.h"
#include "base/errors.h"
#include "process/interruption.h"
#include "results/text.h"
#include "run/blame_runs.h"
#include "run/engine_tasks.h"
#include "run/hardware/failure_reruns.h"
#include "run/shrink.h"

namespace pmecheck::run {
namespace {

using PreparedCases = std::vector<std::unique_ptr<cases::PreparedCase>>;

std::vector<DeviceQueue> planQueues(const devices::ChosenDevices& chosen, const PreparedCases& cases,
                                    const std::vector<Precision>& precisions) {
  std::vector<DeviceQueue> queues;
  for (const devices::ChosenDevice& target : chosen.devices) {
    DeviceQueue& queue = queues.emplace_back(DeviceQueue{target.device, {}});
    for (const devices::Build& build : target.builds) {
      for (const auto& prepared : cases) {
        for (const Precision precision : precisions) {
          queue.assignments.push_back({prepared.get(), precision, build});
        }
      }
    }
  }
  return queues;
}

/// The built-in engine's precisions among the words. Each other word must be an external engine's.
std::vector<Precision> ownPrecisions(const std::vector<std::string>& words,
                                     const std::vector<EngineTask>& tasks) {
  if (words.empty()) {
    return {kUsualPrecisions.begin(), kUsualPrecisions.end()};
  }
  std::set<Precision> precisions;
  for (const std::string& word : words) {
    const auto isNamed = [&](std::string_view name) { return lowerCase(word) == lowerCase(name); };
    if (const auto* const own =
            std::ranges::find_if(kPrecisions, [&](Precision p) { return isNamed(nameOf(p)); });
        own != kPrecisions.end()) {
      precisions.insert(*own);
    } else if (word.find('/') != std::string::npos ||
               std::ranges::none_of(tasks, [&](const EngineTask& task) {
                 return task.skipReason.empty() && isNamed(task.precision);
               })) {
      throw InputError(
          fmt::format("--precision takes SPDP, DPDP, SPFP or the name of an engine's own, not '{}'", word));
    }
  }
  return {precisions.begin(), precisions.end()};
}

std::string argumentsFor(const EngineTask& task, const results::Result& result,
                         const std::optional<Path>& suite) {
  return fmt::format("--case {} --device {} --precision {}{}{}", results::shellWord(result.caseName),
                     result.device, results::shellWord(task.precision),
                     task.command.empty() ? "" : " --engine " + results::shellWord(task.command),
                     suite ? " --suite " + results::shellWord(suite->string()) : "");
}

/// A case's stages and full audits take about as long as so many of its steps.
constexpr double kStepsPerAudit = 20;

/// The largest cases go first, so that their audits overlap the device's work on the rest.
PreparedCases prepare(std::vector<cases::Case> cases, const RunOptions& options) {
  std::erase_if(cases, [&](const cases::Case& entry) { return entry.engine || !options.engines.empty(); });
  PreparedCases prepared(cases.size());
  tbb::parallel_for(std::size_t{0}, cases.size(),
                    [&](std::size_t i) { prepared[i] = std::make_unique<cases::PreparedCase>(cases[i]); });
  std::ranges::stable_sort(prepared, std::greater{}, [](const auto& entry) {
    const md::Parameters& params = entry->subject().model.params;
    return std::pair(!entry->isSmall(),
                     params.atomCount * (kStepsPerAudit + params.lastStep - params.firstStep));
  });
  return prepared;
}

std::vector<cases::Case> failedOnOtherEngines(std::vector<cases::Case> cases, const RunOptions& options,
                                              const std::vector<results::Result>& results) {
  std::erase_if(cases, [&](const cases::Case& entry) {
    return options.engines.empty() || std::ranges::none_of(results, [&](const results::Result& result) {
             return result.caseName == entry.name && result.judgement.verdict == verdict::Verdict::fail;
           });
  });
  return cases;
}

/// The case on the device, build and precision of an earlier result.
results::Result runLike(const results::Result& earlier, const cases::Case& entry, const RunOptions& options,
                        const devices::ChosenDevices& chosen, report::Console& console) {
  results::Result result;
  const auto target = std::ranges::find(chosen.devices, earlier.device,
                                        [](const devices::ChosenDevice& own) { return own.device.label; });
  const std::vector cases{entry};
  if (options.engines.empty()) {
    const cases::PreparedCase prepared(entry);
    const Assignment assignment{&prepared, ownPrecisions({earlier.precision}, {}).front(),
                                *std::ranges::find(target->builds, earlier.build, &devices::Build::name)};
    runQueues(std::array{DeviceQueue{target->device, {assignment}}},
              {options.tolerance, options.devices.timeout}, console,
              [&](results::Result own) { result = std::move(own); });
  } else {
    std::vector<EngineTask> tasks =
        planEngineTasks(cases, options.engines, options.precisions, {}, !target->device.isCpu());
    std::erase_if(tasks, [&](const EngineTask& task) {
      return task.build != earlier.build || task.precision != earlier.precision;
    });
    runEngineTasks({tasks, tasks}, {target->device}, options.tolerance,
                   [&](const EngineTask&, results::Result own) { result = std::move(own); });
  }
  return result;
}

/// One small case is enough to start on a fault, and each takes some tens of runs.
void shrinkSmallestFailure(const std::vector<cases::Case>& cases, const RunOptions& options,
                           const devices::ChosenDevices& chosen, Recorder& recorder,
                           report::Console& console) {
  const results::Result* failed = nullptr;
  std::optional<cases::Recipe> recipe;
  for (const results::Result& result : recorder.record().results) {
    const auto entry = std::ranges::find(cases, result.caseName, &cases::Case::name);
    if (result.judgement.verdict == verdict::Verdict::fail && entry != cases.end() && entry->recipe &&
        (!recipe || entry->recipe->atoms < recipe->atoms)) {
      failed = &result;
      recipe = entry->recipe;
    }
  }
  if (failed != nullptr && recipe) {
    const Rerun rerun = [&](const cases::Case& entry) {
      return runLike(*failed, entry, options, chosen, console);
    };
    try {
      recorder.say(shrink(*recipe, *failed, rerun, recorder.folder() / "shrunk"));
    } catch (const std::runtime_error& error) {
      recorder.say(
          results::oneLine(fmt::format("{} could not be made smaller: {}", failed->caseName, error.what())) +
          "\n");
    }
  }
}

/// Computes what the audits will need, while the devices are still starting.
void auditAhead(const std::stop_token& stop, const PreparedCases& cases,
                const std::vector<Precision>& precisions) {
  std::vector<std::future<void>> queued;
  for (const auto& prepared : cases) {
    for (const Precision precision : precisions) {
      // Its trial reports what this throws.
      std::packaged_task<void()> task([&stop, &prepared, precision, isLast = precision == precisions.back()] {
        if (!stop.stop_requested()) {
          std::ignore = prepared->expectation(precision);
          if (isLast) {
            std::ignore = prepared->referenceChecks();
          }
        }
      });
      queued.push_back(task.get_future());
      audit::schedule(audit::bytesToAudit(prepared->subject().model.params), std::move(task));
    }
  }
  std::ranges::for_each(queued, &std::future<void>::wait);
}

}  // namespace

int runSuite(const RunOptions& options) {
  const std::vector<cases::Case> cases = cases::selectCases(options.cases);
  report::Console console;
  if (options.listOnly) {
    for (const cases::Case& entry : cases) {
      console.print(results::oneLine(fmt::format("{:<22} {} [{}]", entry.name, entry.description,
                                                 fmt::join(entry.tags, " "))) +
                    "\n");
    }
    return 0;
  }
  const auto planFor = [&](bool isOnGpu) {
    return planEngineTasks(cases, options.engines, options.precisions,
                           options.limitsEngines ? std::optional(options.devices.timeout) : std::nullopt,
                           isOnGpu);
  };
  const EnginePlan plan{planFor(true), planFor(false)};
  const std::vector<Precision> precisions = ownPrecisions(options.precisions, plan.onGpu);
  const Recorder::Table table =
      options.showsTable ? Recorder::Table::always : Recorder::Table::ifSeveralBuilds;
  if (options.slurm.options) {
    prepare(cases, options);  // a bad file is found now, and not after the wait in the queue
    return runOnSlurm(options.slurm, options.devices, options.out, table);
  }
  devices::DeviceSelection selection = options.devices;
  selection.needsCard = options.isStrict;
  std::future<devices::ChosenDevices> choosing =
      std::async(std::launch::async, devices::chooseDevices, selection);
  const PreparedCases prepared = prepare(cases, options);
  const std::jthread ahead(auditAhead, std::cref(prepared), precisions);
  devices::ChosenDevices chosen = choosing.get();
  if (prepared.empty()) {
    chosen.builds.clear();
  }
  chosen.builds.merge(describeEngines(plan.onGpu));

  Recorder recorder(options.out, console);
  recorder.open(chosen);
  const std::vector<DeviceQueue> queues = planQueues(chosen, prepared, precisions);
  std::size_t planned = 0;
  for (const DeviceQueue& queue : queues) {
    planned += queue.assignments.size() + plan.on(queue.device).size();
  }
  std::size_t done = 0;
  const RunSettings settings{options.tolerance, options.devices.timeout};
  const auto add = [&](results::Result& result, const std::string& arguments) {
    if (options.isStrict && result.judgement.verdict == verdict::Verdict::skip) {
      result.judgement.verdict = verdict::Verdict::error;
    }
    result.command = "pmecheck run " + arguments;
    recorder.add(std::move(result));
  };
  const auto count = [&] { console.setProgress(static_cast<double>(++done) / static_cast<double>(planned)); };
  RunSettings sweeping = settings;
  sweeping.sweeps = options.sweeps || options.cases.globs.empty();
  std::vector<SweepResult> sweeps = runQueues(queues, sweeping, console, [&](results::Result result) {
    add(result, argumentsFor(result.caseName, result, options.devices, options.cases.suite));
    count();
  });
  runEngineTasks(plan, std::vector(recorder.record().devices), options.tolerance,
                 [&](const EngineTask& task, results::Result result) {
                   add(result, argumentsFor(task, result, options.cases.suite));
                   count();
                 });
  console.setProgress(1);
  if (done < planned) {
    recorder.addProblem(
        {results::RunProblem::Kind::run,
         fmt::format("interrupted after {} of {} results; run it again for the rest", done, planned)});
  }
  for (auto& [result, names] : sweeps) {
    add(result, "--sweep " + argumentsFor(fmt::to_string(fmt::join(names, ",")), result, options.devices,
                                          options.cases.suite));
  }
  recorder.compareCards();
  std::vector<results::Result> witnesses;
  if (!process::isInterrupted()) {
    localiseFailures(queues, settings, recorder, console);
    witnesses = runForBlame(recorder.record().results, queues, settings, console);
    // Our own engine on the same devices tells a bad card from a bad build of another.
    const PreparedCases suspects =
        prepare(failedOnOtherEngines(cases, options, recorder.record().results), {});
    runQueues(planQueues(chosen, suspects, {Precision::spdp}), settings, console,
              [&](results::Result result) { witnesses.push_back(std::move(result)); });
    shrinkSmallestFailure(cases, options, chosen, recorder, console);
  }
  return recorder.close(witnesses, table);
}

}  // namespace pmecheck::run
