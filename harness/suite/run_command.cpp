#include "suite/run_command.h"

#include <fmt/format.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <future>
#include <memory>

#include "report/text.h"
#include "suite/inquest.h"
#include "suite/interruption.h"

namespace pmecheck {
namespace {

using PreparedCases = std::vector<std::unique_ptr<PreparedCase>>;

std::vector<Shift> planShifts(const Lineup& lineup, const PreparedCases& cases,
                              std::vector<Precision> precisions) {
  std::ranges::sort(precisions);
  precisions.erase(std::unique(precisions.begin(), precisions.end()), precisions.end());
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

/// The largest cases go first, so that their audits overlap the device's work on the rest.
PreparedCases prepare(const std::vector<Case>& cases) {
  PreparedCases prepared(cases.size());
  tbb::parallel_for(std::size_t{0}, cases.size(),
                    [&](std::size_t i) { prepared[i] = std::make_unique<PreparedCase>(cases[i]); });
  std::ranges::stable_sort(prepared, std::greater{},
                           [](const auto& entry) { return entry->subject().model.rules.atomCount; });
  return prepared;
}

}  // namespace

int runSuite(const RunOptions& options) {
  const std::vector<Case> cases = selectCases(options.cases);
  Console console;
  if (options.listOnly) {
    for (const Case& entry : cases) {
      console.print(oneLine(fmt::format("{:<22} {}", entry.name, entry.description)) + "\n");
    }
    return 0;
  }
  const Journal::Table table = options.showsTable ? Journal::Table::always : Journal::Table::ifRivalBuilds;
  if (options.slurm.options) {
    prepare(cases);  // a bad file is found now, and not after the wait in the queue
    return runOnSlurm(options.slurm, options.out, table);
  }
  std::future<Lineup> choosing = std::async(std::launch::async, chooseDevices, options.devices);
  const PreparedCases prepared = prepare(cases);
  const Lineup lineup = choosing.get();

  Journal journal(options.out, console);
  journal.open(lineup);
  const std::vector<Shift> shifts = planShifts(lineup, prepared, options.precisions);
  std::size_t planned = 0;
  for (const Shift& shift : shifts) {
    planned += shift.assignments.size();
  }
  std::size_t done = 0;
  const ShiftSettings settings{options.tolerance, options.devices.timeout};
  runShifts(shifts, settings, console, [&](Result result) {
    if (options.isStrict && result.judgement.verdict == Verdict::skip) {
      result.judgement.verdict = Verdict::error;
    }
    result.command =
        "pmecheck run " + argumentsFor(result.caseName, result, options.devices, options.cases.suite);
    journal.add(std::move(result));
    console.setProgress(static_cast<double>(++done) / static_cast<double>(planned));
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
