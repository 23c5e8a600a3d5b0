#include "cli/mail_options.h"
#include "cli/suite_options.h"
#include "devices/devices_command.h"
#include "run/audit_command.h"
#include "run/run_command.h"
#include "run/saved_runs.h"
#include "run/soak/soak_command.h"

namespace pmecheck::cli {
namespace {

/// Each node gets the command as it was given here, less these two options.
void addFolderOptions(CLI::App& command, std::optional<Path>& out, run::SlurmOptions& slurm) {
  addPath(command, "--out", out, "The run folder (default: logs/DATE_TIME)");
  const auto take = [&command, &slurm](const std::string& text) {
    slurm = {text, {command.get_name()}};
    for (const CLI::Option* const option : command.get_options()) {
      const std::string name = option->get_name();
      for (const std::string& value :
           name == "--out" || name == "--slurm" ? CLI::results_t{} : option->results()) {
        slurm.command.push_back(
            option->get_expected_max() == 0 ? name : std::string(name).append("=").append(value));
      }
    }
  };
  command
      .add_option_function<std::string>("--slurm", take,
                                        "Run on every node of a job with these srun options, and merge")
      ->type_name("OPTIONS");
}

void addRuns(CLI::App& command, std::vector<Path>& runs, const std::string& help) {
  command
      .add_option_function<std::vector<std::string>>(
          "runs", [&runs](const std::vector<std::string>& words) { runs.assign(words.begin(), words.end()); },
          help)
      ->required()
      ->type_name("RUN_DIR");
}

/// "90", "90s", "10m", "2h" or "1d", in seconds.
double secondsIn(const std::string& text) {
  const std::map<std::string, double> units{{"", 1},     {"s", 1},    {"m", 60},
                                            {"min", 60}, {"h", 3600}, {"d", 86400}};
  char* end = nullptr;
  const double number = std::strtod(text.c_str(), &end);
  const auto unit = units.find(lowerCase(trimmed(end)));
  if (unit == units.end() || !(number > 0 && number * unit->second <= 30 * 86400)) {
    throw CLI::ValidationError("--for", "takes a time such as 90s, 10m or 2h, up to 30d, not '" + text + "'");
  }
  return number * unit->second;
}

void addAudit(CLI::App& app, Action& chosen) {
  const auto [command, options] =
      addCommand(app, chosen, "audit", "Judge the forces in frames that any program wrote",
                 "pmecheck audit -i md.in -p system.prmtop frames.xyz --precision double", run::auditFile);
  addPath(command, "frames", options.frames,
          "Extended XYZ, Amber NetCDF, a GROMACS .trr or a LAMMPS dump, with forces")
      ->required();
  addPath(command, "-i", options.mdin, "The cutoff, the mesh and the constraints (default: mdin)");
  addPath(command, "-p", options.prmtop, "Topology (default: prmtop)");
  addPath(command, "--ref", options.restraints, "Positions that ntr=1 holds; also -ref (default: refc)");
  command
      .add_option("--like", options.like,
                  "Whose conventions hold: amber, gromacs, openmm or lammps (default: by the format)")
      ->type_name("KIND");
  command
      .add_option("--precision", options.precision,
                  "The program's: single, mixed or double (default: a .trr's own, or mixed)")
      ->type_name("P");
  command.add_flag("--json", options.printsJson, "Print one result as results.json has them");
}

void addRun(CLI::App& app, Action& chosen) {
  const auto added = addCommand(app, chosen, "run", "Run cases on each device and judge them",
                                "pmecheck run --device 0,1 --precision SPDP --case 'dhfr*'", run::runSuite);
  CLI::App& run = added.first;
  run::RunOptions& options = added.second;
  addDeviceOptions(run, options.devices);
  run.get_option("--timeout")
      ->description("Seconds of silence that count as a hang (default: 120), and an engine's time limit")
      ->each([&options](const std::string& /*seconds*/) { options.limitsEngines = true; });
  addCaseOptions(run, options.cases);
  run.add_option("--engine", options.engines,
                 "Audit this program: 'pmemd.cuda_{precision}', gromacs:gmx, openmm:python3 or lammps:lmp")
      ->allow_extra_args(false)
      ->type_name("[KIND:]COMMAND");
  run.add_option("--precision", options.precisions,
                 "Any of " + precisionNames() + " (default: SPDP,DPDP), or an engine's own names")
      ->delimiter(',')
      ->type_name("LIST");
  addFolderOptions(run, options.out, options.slurm);
  run.add_flag("--table", options.showsTable, "End with the table of builds, even if there is only one");
  run.add_flag("--sweep", options.sweeps,
               "Run the kernels on each multiprocessor alone, as is done anyway without --case");
  run.add_flag("--list", options.listOnly, "Describe the cases, and run nothing");
  run.add_flag("--strict", options.isStrict, "Count a SKIP as an ERROR, and take no CPU in place of a card");
  addNumber(run, "--rtol", options.tolerance.relative, 0, "Relative difference that divides PASS from DRIFT");
  addNumber(run, "--atol", options.tolerance.absolute, 0, "Absolute difference that divides PASS from DRIFT");
}

void addDevices(CLI::App& app, Action& chosen) {
  const auto [command, options] = addCommand(app, chosen, "devices", "List the GPUs and the CPU",
                                             "pmecheck devices --json", devices::showDevices);
  command.add_flag("--json", options.asJson, "Print JSON");
  addBuildOption(command, options.builds);
}

void addSoak(CLI::App& app, Action& chosen) {
  const auto added = addCommand(
      app, chosen, "soak", "Test every card's memory and multiprocessors under heat, and name a bad part",
      "pmecheck soak --for 30s --device 0,1", run::soak);
  CLI::App& command = added.first;
  run::SoakOptions& options = added.second;
  command
      .add_option_function<std::string>(
          "--for", [&options](const std::string& text) { options.seconds = secondsIn(text); },
          "How long (default: 10m)")
      ->type_name("DURATION");
  addDeviceOptions(command, options.devices);
  addCaseOptions(command, options.cases);
  command.get_option("--case")->description("The case whose system is repeated (default: dhfr)");
  command.add_option_function<std::string>(
      "--precision", [&options](const std::string& word) { options.precision = precisionNamed(word); },
      "One of " + precisionNames() + " (default: SPDP)");
  command
      .add_option("--steps", options.steps, "Steps of each repeat (default: 500 on a card, 20 on the CPU)")
      ->check(CLI::Range(1, 100'000));
  addFolderOptions(command, options.out, options.slurm);
}

void addCompare(CLI::App& app, Action& chosen) {
  const auto [command, options] =
      addCommand(app, chosen, "compare", "Say what changed between saved runs, and which build to use",
                 "pmecheck compare logs/before logs/after", run::compare);
  addRuns(command, options.runs, "Run folders, the oldest first");
  addPath(command, "--html", options.html, "Also write the comparison as a page");
}

void addReport(CLI::App& app, Action& chosen) {
  const auto [command, options] =
      addCommand(app, chosen, "report", "Merge saved runs, and write a page, JUnit XML or a mail",
                 "pmecheck report logs/today --mail report.eml --to list@example.org", run::writeReports);
  addRuns(command, options.runs, "Run folders");
  addPath(command, "--html", options.html, "Write one self-contained page");
  addPath(command, "--junit", options.junit, "Write JUnit XML");
  addMailOptions(command, options.mail);
}

}  // namespace

void addRunCommands(CLI::App& app, Action& chosen) {
  addRun(app, chosen);
  addAudit(app, chosen);
  addDevices(app, chosen);
  addSoak(app, chosen);
  addCompare(app, chosen);
  addReport(app, chosen);
}

}  // namespace pmecheck::cli
