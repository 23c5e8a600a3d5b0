#include "cli/options.h"
#include "suite/bless_command.h"
#include "suite/devices_command.h"
#include "suite/md_command.h"
#include "suite/run_command.h"
#include "suite/worker.h"

namespace pmecheck {
namespace {

Precision precisionNamed(const std::string& word) {
  for (const Precision precision : kPrecisions) {
    if (lowerCase(word) == lowerCase(nameOf(precision))) {
      return precision;
    }
  }
  throw CLI::ValidationError("--precision", "takes SPDP or DPDP, not '" + word + "'");
}

void addCaseOptions(CLI::App& command, CaseSelection& cases) {
  command.add_option("--case", cases.globs, "Cases by name or glob (default: all)")
      ->delimiter(',')
      ->type_name("GLOB");
  addPath(command, "--suite", cases.suite,
          "A folder with cases/ and reference/ (default: the shipped suite)");
}

void addDeviceOptions(CLI::App& command, DeviceSelection& devices) {
  devices.timeout = kUsualTimeout;
  command.add_option("--device", devices.devices, "auto (default), gpu, cpu, or cards by index or UUID")
      ->delimiter(',')
      ->type_name("LIST");
  command.add_option("--build", devices.builds, "Workers by name or path (default: all that were built)")
      ->delimiter(',')
      ->type_name("LIST");
  addNumber(command, "--timeout", devices.timeout, 0.01,
            "Seconds of silence that count as a hang (default: 120)");
}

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

void addMd(CLI::App& app, Action& chosen) {
  const auto added =
      addCommand(app, chosen, "md", "Run molecular dynamics from Amber input, as sander would",
                 "pmecheck md -O -i md.in -p system.prmtop -c system.rst7 -o md.out -r next.rst7", runMd);
  CLI::App& md = added.first;
  MdOptions& options = added.second;
  addPath(md, "-i", options.inputs.mdin, "Settings (default: mdin)");
  addPath(md, "-p", options.inputs.prmtop, "Topology (default: prmtop)");
  addPath(md, "-c", options.inputs.coordinates, "ASCII coordinates with a box (default: inpcrd)");
  addPath(md, "-o", options.mdout, "Output (default: mdout)");
  addPath(md, "-r", options.restart, "ASCII restart to write (default: restrt)");
  addPath(md, "-e", options.mden, "Energies to write every ntwe steps (default: mden)");
  md.add_flag("-O", options.overwrites, "Overwrite existing outputs");
  addDeviceOptions(md, options.devices);
  md.add_option_function<std::string>(
      "--precision", [&options](const std::string& word) { options.precision = precisionNamed(word); },
      "SPDP or DPDP (default)");
}

void addBless(CLI::App& app, Action& chosen) {
  const auto added = addCommand(app, chosen, "bless", "Remake references on the CPU in DPDP",
                                "pmecheck bless --suite mine --case water --reason 'longer run'", bless);
  CLI::App& command = added.first;
  BlessOptions& options = added.second;
  addCaseOptions(command, options.cases);
  command.add_option("--reason", options.reason, "Why; it is kept in each reference")->required();
}

void addDevices(CLI::App& app, Action& chosen) {
  const auto [command, options] =
      addCommand(app, chosen, "devices", "List the GPUs and the CPU", "pmecheck devices --json", showDevices);
  command.add_flag("--json", options.asJson, "Print JSON");
}

}  // namespace

void addSuiteCommands(CLI::App& app, Action& chosen) {
  addRun(app, chosen);
  addDevices(app, chosen);
  addMd(app, chosen);
  addBless(app, chosen);
}

}  // namespace pmecheck
