#include "suite/soak_command.h"

#include <fmt/format.h>

#include <algorithm>
#include <future>

#include "suite/soak.h"

namespace pmecheck {
namespace {

/// Along each edge. Large enough to keep every multiprocessor busy and to fill the memory with some dozens
/// of copies, and small enough for the host to audit in seconds.
int tilesFor(const DeviceInfo& device) {
  const std::uint64_t gigabytes = device.isCpu() ? 0 : device.memoryBytes >> 30U;
  return 1 + (gigabytes >= 2 ? 1 : 0) + (gigabytes >= 30 ? 1 : 0);
}

Inputs workloadOf(const PreparedCase& prepared, int tiles, int steps) {
  Inputs inputs = prepared.inputs();
  inputs.mdin.nstlim = steps;
  // Frames are what is compared, so the last step must have one.
  inputs.mdin.ntpr = steps % 10 == 0 ? 10 : 1;
  inputs.mdin.ntwr = 0;
  return inputs.tiled({tiles, tiles, tiles});
}

std::string commandFor(const Result& result, const SoakOptions& options, const std::string& name) {
  return fmt::format("pmecheck soak --for {:g}s --steps {} {}", options.seconds, options.steps,
                     argumentsFor(name, result, options.devices, options.cases.suite));
}

}  // namespace

int soak(const SoakOptions& options) {
  CaseSelection selection = options.cases;
  if (selection.globs.empty()) {
    selection.globs = {"dhfr"};
  }
  const std::vector<Case> cases = selectCases(selection);
  if (cases.size() != 1) {
    throw InputError(fmt::format("soak repeats one case, and --case matches {}", cases.size()));
  }
  if (options.slurm.options) {
    return runOnSlurm(options.slurm, options.out, Journal::Table::ifRivalBuilds);
  }
  const PreparedCase prepared(cases.front());
  const Lineup lineup = chooseDevices(options.devices);
  std::map<int, Inputs> workloads;
  for (const Station& station : lineup.stations) {
    if (const int tiles = tilesFor(station.device); !workloads.contains(tiles)) {
      workloads.emplace(tiles, workloadOf(prepared, tiles, options.steps));
    }
  }

  Console console;
  Journal journal(options.out, console);
  journal.open(lineup);
  SensorLog sensors(options.devices.timeout);
  std::mutex delivering;
  const auto soakOne = [&](const Station& station) {
    // The newest toolkit, without extra flags.
    const Build& build = *std::ranges::max_element(station.builds, {}, [&](const Build& candidate) {
      const BuildInfo& info = lineup.builds.at(candidate.name);
      return std::pair(info.flagSet.empty(), info.toolkit);
    });
    Worker worker(build, station.device, options.devices.timeout);
    Result result =
        soakDevice({&prepared, &workloads.at(tilesFor(station.device)), options.precision, options.seconds},
                   worker, sensors, console);
    result.command = commandFor(result, options, prepared.name());
    const std::scoped_lock lock(delivering);
    journal.add(std::move(result));
  };
  std::vector<std::future<void>> running;
  running.reserve(lineup.stations.size());
  for (const Station& station : lineup.stations) {
    running.push_back(std::async(std::launch::async, soakOne, std::cref(station)));
  }
  const std::chrono::duration<double> interval(std::clamp(options.seconds / 600, 0.25, 10.0));
  for (std::future<void>& device : running) {
    while (device.wait_for(interval) == std::future_status::timeout) {
      console.setProgress(sensors.sample() / options.seconds);
    }
    device.get();
  }
  console.setProgress(1);
  journal.compareCards();
  return journal.close({}, Journal::Table::ifRivalBuilds);
}

}  // namespace pmecheck
