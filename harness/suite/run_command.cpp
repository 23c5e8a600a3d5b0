#include "suite/run_command.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <future>
#include <memory>
#include <set>
#include <thread>

#include "formats/errors.h"
#include "report/text.h"
#include "suite/engine_shifts.h"
#include "suite/inquest.h"
#include "suite/interruption.h"

namespace pmecheck {
namespace {

using PreparedCases = std::vector<std::unique_ptr<PreparedCase>>;

std::vector<Shift> planShifts(const Lineup& lineup, const PreparedCases& cases,
                              const std::vector<Precision>& precisions) {
  std::vector<Shift> shifts;
  for (const Station& station : lineup.stations) {
    Shift& shift = shifts.emplace_back(Shift{station.device, {}});
    for (const Build& build : station.builds) {
      for (const auto& prepared : cases) {
        for (const Precision precision : precisions) {
          shift.assignments.push_back({prepared.get(), precision, build});
        }
      }
    }
  }
  return shifts;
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
               std::ranges::none_of(tasks, isNamed, &EngineTask::precision)) {
      throw InputError(
          fmt::format("--precision takes SPDP, DPDP, SPFP or the name of an engine's own, not '{}'", word));
    }
  }
  return {precisions.begin(), precisions.end()};
}

std::string argumentsFor(const EngineTask& task, const Result& result, const std::optional<Path>& suite) {
  return fmt::format("--case {} --device {} --precision {}{}{}", shellWord(result.caseName), result.device,
                     shellWord(task.precision),
                     task.command.empty() ? "" : " --engine " + shellWord(task.command),
                     suite ? " --suite " + shellWord(suite->string()) : "");
}

/// The largest cases go first, so that their audits overlap the device's work on the rest.
PreparedCases prepare(std::vector<Case> cases, const RunOptions& options) {
  std::erase_if(cases, [&](const Case& entry) { return entry.engine || !options.engines.empty(); });
  PreparedCases prepared(cases.size());
  tbb::parallel_for(std::size_t{0}, cases.size(),
                    [&](std::size_t i) { prepared[i] = std::make_unique<PreparedCase>(cases[i]); });
  std::ranges::stable_sort(prepared, std::greater{},
                           [](const auto& entry) { return entry->subject().model.rules.atomCount; });
  return prepared;
}

/// Computes what the audits will need, while the devices are still starting.
void auditAhead(const std::stop_token& stop, const PreparedCases& cases,
                const std::vector<Precision>& precisions) {
  tbb::parallel_for(std::size_t{0}, cases.size() * precisions.size(), [&](std::size_t i) {
    const PreparedCase& prepared = *cases[i / precisions.size()];
    try {
      if (!stop.stop_requested() && prepared.isSmall()) {
        tbb::this_task_arena::isolate(
            [&] { static_cast<void>(prepared.expectation(precisions[i % precisions.size()])); });
      }
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): the trial reports it
    }
  });
}

}  // namespace

int runSuite(const RunOptions& options) {
  const std::vector<Case> cases = selectCases(options.cases);
  Console console;
  if (options.listOnly) {
    for (const Case& entry : cases) {
      console.print(
          oneLine(fmt::format("{:<22} {} [{}]", entry.name, entry.description, fmt::join(entry.tags, " "))) +
          "\n");
    }
    return 0;
  }
  const std::vector<EngineTask> tasks = planEngineTasks(cases, options.engines, options.precisions);
  const std::vector<Precision> precisions = ownPrecisions(options.precisions, tasks);
  const Journal::Table table = options.showsTable ? Journal::Table::always : Journal::Table::ifRivalBuilds;
  if (options.slurm.options) {
    prepare(cases, options);  // a bad file is found now, and not after the wait in the queue
    return runOnSlurm(options.slurm, options.out, table);
  }
  std::future<Lineup> choosing = std::async(std::launch::async, chooseDevices, options.devices);
  const PreparedCases prepared = prepare(cases, options);
  const std::jthread ahead(auditAhead, std::cref(prepared), precisions);
  Lineup lineup = choosing.get();
  if (prepared.empty()) {
    lineup.builds.clear();
  }
  lineup.builds.merge(describeEngines(tasks));

  Journal journal(options.out, console);
  journal.open(lineup);
  const std::vector<Shift> shifts = planShifts(lineup, prepared, precisions);
  std::size_t planned = tasks.size() * shifts.size();
  for (const Shift& shift : shifts) {
    planned += shift.assignments.size();
  }
  std::size_t done = 0;
  const ShiftSettings settings{options.tolerance, options.devices.timeout};
  const auto add = [&](Result& result, const std::string& arguments) {
    if (options.isStrict && result.judgement.verdict == Verdict::skip) {
      result.judgement.verdict = Verdict::error;
    }
    result.command = "pmecheck run " + arguments;
    journal.add(std::move(result));
    console.setProgress(static_cast<double>(++done) / static_cast<double>(planned));
  };
  runShifts(shifts, settings, console, [&](Result result) {
    add(result, argumentsFor(result.caseName, result, options.devices, options.cases.suite));
  });
  runEngineTasks(tasks, std::vector(journal.record().devices),
                 {{}, options.tolerance.relative, options.tolerance.absolute},
                 [&](const EngineTask& task, Result result) {
                   add(result, argumentsFor(task, result, options.cases.suite));
                 });
  console.setProgress(1);
  if (done < planned) {
    journal.add(
        errorOf("run", "all", "any",
                fmt::format("interrupted after {} of {} results; run it again for the rest", done, planned)));
  }
  journal.compareCards();
  return journal.close(isInterrupted() ? std::vector<Result>{}
                                       : runWitnesses(journal.record().results, shifts, settings, console),
                       table);
}

}  // namespace pmecheck
