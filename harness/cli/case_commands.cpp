#include "cli/suite_options.h"
#include "suite/bless_command.h"
#include "suite/md_command.h"

namespace pmecheck {
namespace {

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

}  // namespace

void addCaseCommands(CLI::App& app, Action& chosen) {
  addMd(app, chosen);
  addBless(app, chosen);
}

}  // namespace pmecheck
