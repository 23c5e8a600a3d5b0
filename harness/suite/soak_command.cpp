#include "suite/soak_command.h"

#include <fmt/format.h>

#include <algorithm>
#include <future>

#include "suite/soak.h"

namespace pmecheck {
namespace {

struct Size {
  int tiles = 1;  ///< along each edge
  int steps = 0;

  auto operator<=>(const Size&) const = default;
};

/// Enough atoms to keep every multiprocessor busy and to fill the memory with one or two hundred copies, and
/// few enough for the host to audit in seconds. Enough steps that the pause between repeats hardly counts.
Size sizeFor(const DeviceInfo& device, const SoakOptions& options) {
  const std::uint64_t gigabytes = device.isCpu() ? 0 : device.memoryBytes >> 30U;
  const int usualSteps = device.isCpu() ? 20 : 500;
  return {1 + (gigabytes >= 2 ? 1 : 0) + (gigabytes >= 30 ? 1 : 0),
          options.steps > 0 ? options.steps : usualSteps};
}

Inputs workloadOf(const PreparedCase& prepared, Size size) {
  const auto [tiles, steps] = size;
  Inputs inputs = prepared.inputs();
  inputs.mdin.nstlim = steps;
  // Frames are what is compared, so the last step must have one.
  inputs.mdin.ntpr = steps % 10 == 0 ? 10 : 1;
  inputs.mdin.ntwr = 0;
  return inputs.tiled({tiles, tiles, tiles});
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
  std::map<Size, Inputs> workloads;
  for (const Station& station : lineup.stations) {
    if (const Size size = sizeFor(station.device, options); !workloads.contains(size)) {
      workloads.emplace(size, workloadOf(prepared, size));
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
    const Size size = sizeFor(station.device, options);
    Worker worker(build, station.device, options.devices.timeout);
    Result result = soakDevice({&prepared, &workloads.at(size), options.precision, options.seconds}, worker,
                               sensors, console);
    result.command = fmt::format("pmecheck soak --for {:g}s --steps {} {}", options.seconds, size.steps,
                                 argumentsFor(prepared.name(), result, options.devices, options.cases.suite));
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
