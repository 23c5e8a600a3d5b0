#include <CLI/CLI.hpp>
#include <iostream>

#include "formats/errors.h"
#include "suite/bless_command.h"
#include "suite/devices_command.h"
#include "suite/md_command.h"
#include "suite/run_command.h"
#include "suite/worker.h"

namespace pmecheck {
namespace {

constexpr int kErrorStatus = 3;

Precision precisionNamed(const std::string& word) {
  for (const Precision precision : kPrecisions) {
    if (lowerCase(word) == lowerCase(nameOf(precision))) {
      return precision;
    }
  }
  throw CLI::ValidationError("--precision", "takes SPDP or DPDP, not '" + word + "'");
}

template <class Target>
CLI::Option* addPath(CLI::App& command, const std::string& flag, Target& path, const std::string& help) {
  return command
      .add_option_function<std::string>(
          flag, [&path](const std::string& text) { path = text; }, help)
      ->type_name("PATH");
}

/// CLI11's own ranges let NaN through.
CLI::Option* addNumber(CLI::App& command, const std::string& flag, auto& number, double least,
                       const std::string& help) {
  const auto take = [&number, flag, least](double value) {
    if (!(value >= least && value <= 1e9)) {
      throw CLI::ValidationError(flag, "is out of range");
    }
    number = value;
  };
  return command.add_option_function<double>(flag, take, help);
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

CLI::App& addRun(CLI::App& app, RunOptions& options) {
  CLI::App& run = *app.add_subcommand("run", "Run cases on each device and judge them");
  run.footer("Example: pmecheck run --device 0,1 --precision SPDP --case 'dhfr*'");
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
  return run;
}

CLI::App& addMd(CLI::App& app, MdOptions& options) {
  CLI::App& md = *app.add_subcommand("md", "Run molecular dynamics from Amber input, as sander would");
  md.footer("Example: pmecheck md -O -i md.in -p system.prmtop -c system.rst7 -o md.out -r next.rst7");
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
  return md;
}

CLI::App& addBless(CLI::App& app, BlessOptions& options) {
  CLI::App& command = *app.add_subcommand("bless", "Remake references on the CPU in DPDP");
  command.footer("Example: pmecheck bless --suite mine --case water --reason 'longer run'");
  addCaseOptions(command, options.cases);
  command.add_option("--reason", options.reason, "Why; it is kept in each reference")->required();
  return command;
}

int dispatch(int argc, char** argv) {
  CLI::App app("Regression tests for molecular dynamics on GPUs, which tell rounding from failure.",
               "pmecheck");
  app.set_version_flag("--version", "pmecheck " PMECHECK_VERSION);
  app.require_subcommand(1);
  RunOptions runOptions;
  const CLI::App& run = addRun(app, runOptions);
  CLI::App& devices = *app.add_subcommand("devices", "List the GPUs and the CPU");
  devices.footer("Example: pmecheck devices --json");
  bool asJson = false;
  devices.add_flag("--json", asJson, "Print JSON");
  MdOptions mdOptions;
  const CLI::App& md = addMd(app, mdOptions);
  BlessOptions blessOptions;
  addBless(app, blessOptions);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : kUsageStatus;
  }

  if (run.parsed()) {
    return runSuite(runOptions);
  }
  if (devices.parsed()) {
    return showDevices(asJson ? Style::json : Style::text);
  }
  return md.parsed() ? runMd(mdOptions) : bless(blessOptions);
}

}  // namespace
}  // namespace pmecheck

int main(int argc, char** argv) {
  try {
    return pmecheck::dispatch(argc, argv);
  } catch (const pmecheck::InputError& error) {
    std::cerr << "pmecheck: " << pmecheck::printable(error.what()) << '\n';
    return pmecheck::kUsageStatus;
  } catch (const std::exception& error) {
    std::cerr << "pmecheck: ERROR: " << pmecheck::printable(error.what()) << '\n';
    return pmecheck::kErrorStatus;
  }
}
