#include "cli/suite_options.h"
#include "suite/devices_command.h"
#include "suite/run_command.h"

namespace pmecheck {
namespace {

void addRun(CLI::App& app, Action& chosen) {
  const auto added = addCommand(app, chosen, "run", "Run cases on each device and judge them",
                                "pmecheck run --device 0,1 --precision SPDP --case 'dhfr*'", runSuite);
  CLI::App& run = added.first;
  RunOptions& options = added.second;
  addDeviceOptions(run, options.devices);
  addCaseOptions(run, options.cases);
  const auto takePrecisions = [&options](const std::vector<std::string>& words) {
    options.precisions.resize(words.size());
    std::ranges::transform(words, options.precisions.begin(), precisionNamed);
  };
  run.add_option_function<std::vector<std::string>>("--precision", takePrecisions,
                                                    "SPDP, DPDP or both (default)")
      ->delimiter(',')
      ->type_name("LIST");
  addPath(run, "--out", options.out, "The run folder (default: logs/DATE_TIME)");
  run.add_flag("--list", options.listOnly, "Describe the cases, and run nothing");
  run.add_flag("--strict", options.isStrict, "Count a SKIP as an ERROR");
  addNumber(run, "--rtol", options.tolerance.relative, 0, "Relative difference that divides PASS from DRIFT");
  addNumber(run, "--atol", options.tolerance.absolute, 0, "Absolute difference that divides PASS from DRIFT");
}

void addDevices(CLI::App& app, Action& chosen) {
  const auto [command, options] =
      addCommand(app, chosen, "devices", "List the GPUs and the CPU", "pmecheck devices --json", showDevices);
  command.add_flag("--json", options.asJson, "Print JSON");
}

}  // namespace

void addRunCommands(CLI::App& app, Action& chosen) {
  addRun(app, chosen);
  addDevices(app, chosen);
}

}  // namespace pmecheck
