#include "run/soak/soak_command.h"

#include <fmt/format.h>

#include <algorithm>
#include <future>

#include "run/soak/soak.h"

namespace pmecheck::run {
namespace {

/// Enough steps that the pause between repeats hardly counts.
int stepsFor(const DeviceInfo& device, const SoakOptions& options) {
  const int usual = device.isCpu() ? 20 : 500;
  return options.steps > 0 ? options.steps : usual;
}

cases::Inputs workloadOf(const cases::PreparedCase& prepared, int steps) {
  cases::Inputs inputs = prepared.inputs();
  inputs.mdin.nstlim = steps;
  // Frames are what is compared, so the last step must have one.
  inputs.mdin.ntpr = steps % 10 == 0 ? 10 : 1;
  inputs.mdin.ntwr = 0;
  return inputs.tiled({1, 1, 1});
}

}  // namespace

int soak(const SoakOptions& options) {
  cases::CaseSelection selection = options.cases;
  if (selection.globs.empty()) {
    selection.globs = {"dhfr"};
  }
  const std::vector<cases::Case> cases = cases::selectCases(selection);
  if (cases.size() != 1) {
    throw InputError(fmt::format("soak repeats one case, and --case matches {}", cases.size()));
  }
  if (options.slurm.options) {
    return runOnSlurm(options.slurm, options.devices, options.out, Recorder::Table::ifSeveralBuilds);
  }
  const cases::PreparedCase prepared(cases.front());
  const devices::ChosenDevices chosen = devices::chooseDevices(options.devices);
  std::map<int, cases::Inputs> workloads;
  for (const devices::ChosenDevice& target : chosen.devices) {
    if (const int steps = stepsFor(target.device, options); !workloads.contains(steps)) {
      workloads.emplace(steps, workloadOf(prepared, steps));
    }
  }

  report::Console console;
  Recorder recorder(options.out, console);
  recorder.open(chosen);
  SensorLog sensors(options.devices.timeout);
  std::mutex delivering;
  const auto soakOne = [&](const devices::ChosenDevice& target) {
    // The newest toolkit, without extra flags.
    const devices::Build& build =
        *std::ranges::max_element(target.builds, {}, [&](const devices::Build& candidate) {
          const BuildInfo& info = chosen.builds.at(candidate.name);
          return std::pair(info.flagSet.empty(), info.toolkit);
        });
    const int steps = stepsFor(target.device, options);
    devices::Worker worker(build, target.device, options.devices.timeout);
    results::Result result = soakDevice({&prepared, &workloads.at(steps), options.precision, options.seconds},
                                        worker, sensors, console);
    result.command =
        fmt::format("pmecheck soak --for {:g}s --steps {} {}", options.seconds, steps,
                    devices::argumentsFor(prepared.name(), result, options.devices, options.cases.suite));
    const std::scoped_lock lock(delivering);
    recorder.add(std::move(result));
  };
  std::vector<std::future<void>> running;
  running.reserve(chosen.devices.size());
  for (const devices::ChosenDevice& target : chosen.devices) {
    running.push_back(std::async(std::launch::async, soakOne, std::cref(target)));
  }
  const std::chrono::duration<double> interval(std::clamp(options.seconds / 600, 0.25, 10.0));
  for (std::future<void>& device : running) {
    while (device.wait_for(interval) == std::future_status::timeout) {
      console.setProgress(sensors.sample() / options.seconds);
    }
    device.get();
  }
  console.setProgress(1);
  recorder.compareCards();
  return recorder.close({}, Recorder::Table::ifSeveralBuilds);
}

}  // namespace pmecheck::run
