#include "suite/run_command.h"

#include <fmt/format.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <boost/filesystem/operations.hpp>
#include <future>
#include <memory>

#include "report/run_folder.h"
#include "report/text.h"
#include "suite/inquest.h"
#include "suite/machine.h"

namespace pmecheck {
namespace {

using PreparedCases = std::vector<std::unique_ptr<PreparedCase>>;

std::string shellWord(const std::string& word) {
  constexpr std::string_view plain = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-+./";
  return word.find_first_not_of(plain) == std::string::npos
             ? word
             : "'" + boost::algorithm::replace_all_copy(word, "'", R"('\'')") + "'";
}

std::string commandFor(const Result& result, const RunOptions& options) {
  const std::vector<std::string>& named = options.devices.builds;
  const auto byPath = std::ranges::find_if(
      named, [&](const std::string& word) { return word.ends_with("/" + result.build); });
  std::string command =
      fmt::format("pmecheck run --case {} --device {} --precision {} --build {}", shellWord(result.caseName),
                  result.device, result.precision, shellWord(byPath == named.end() ? result.build : *byPath));
  if (options.cases.suite) {
    command += " --suite " + shellWord(options.cases.suite->string());
  }
  return command;
}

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

/// A run in progress, as the terminal and the folder show it.
class Journal {
 public:
  Journal(const RunOptions& options, const Lineup& lineup, Console& console)
      : record_(startRecord()), folder_(options.out, record_.started), console_(&console) {
    record_.builds = lineup.builds;
    record_.notice = lineup.notice;
    for (const Station& station : lineup.stations) {
      record_.devices.push_back(station.device);
    }
    say(formatOpening(record_));
    folder_.writeIndex(record_);
  }

  std::vector<Result>& results() { return record_.results; }

  void add(Result result) {
    folder_.writeFiles(result);
    say(formatResult(result));
    record_.results.push_back(std::move(result));
    folder_.writeIndex(record_);
  }

  int close() {
    std::vector<Verdict> verdicts;
    for (const Result& result : record_.results) {
      verdicts.push_back(result.judgement.verdict);
      if (result.blame) {
        folder_.writeFiles(result);
      }
    }
    record_.isComplete = true;
    folder_.writeIndex(record_);
    say(formatSummary(record_, folder_.path().string()));
    return exitStatus(verdicts);
  }

 private:
  void say(const std::string& text) {
    console_->print(text);
    folder_.log(text);
  }

  RunRecord record_;
  RunFolder folder_;
  Console* console_;
};

}  // namespace

int runSuite(const RunOptions& options) {
  const std::vector<Case> cases = selectCases(options.cases);
  Console console;
  if (options.listOnly) {
    for (const Case& entry : cases) {
      console.print(printable(fmt::format("{:<22} {}\n", entry.name, entry.description)));
    }
    return 0;
  }
  std::future<Lineup> choosing = std::async(std::launch::async, chooseDevices, options.devices);
  const PreparedCases prepared = prepare(cases);
  const Lineup lineup = choosing.get();

  Journal journal(options, lineup, console);
  for (const auto& [build, problem] : lineup.problems) {
    const bool isCuda = Build{build, {}}.isCuda();
    journal.add(
        {.caseName = "devices",
         .device = isCuda ? "gpu" : "cpu",
         .precision = "any",
         .build = build,
         .judgement = {Verdict::error, fmt::format("no usable {}: {}", isCuda ? "GPU" : "CPU", problem), {}},
         .command = "pmecheck devices"});
  }
  const std::vector<Shift> shifts = planShifts(lineup, prepared, options.precisions);
  const ShiftSettings settings{options.tolerance, options.devices.timeout};
  runShifts(shifts, settings, console, [&](Result result) {
    if (options.isStrict && result.judgement.verdict == Verdict::skip) {
      result.judgement.verdict = Verdict::error;
    }
    result.command = commandFor(result, options);
    journal.add(std::move(result));
  });
  assignBlames(journal.results(), shifts, settings, console);
  return journal.close();
}

}  // namespace pmecheck
