#include "cli/mail_options.h"
#include "run/outputs/diff_command.h"
#include "triage/dacdif.h"
#include "triage/swap.h"
#include "triage/triage_command.h"

namespace pmecheck::cli {
namespace {

void addDiff(CLI::App& app, Action& chosen) {
  const auto added = addCommand(app, chosen, "diff", "Judge an engine's output against a saved one",
                                "pmecheck diff mdout.save mdout", run::runDiff);
  CLI::App& diff = added.first;
  run::DiffCommandOptions& options = added.second;
  addPath(diff, "SAVED", options.saved, "The output that is trusted")->required();
  addPath(diff, "NEW", options.fresh, "The output to judge")->required();
  const auto takeArithmetic = [&options](const std::string& word) {
    options.judging.precision = diff::precisionNamed(word);
    if (!options.judging.precision) {
      throw CLI::ValidationError(
          "--precision", "takes double, mixed, single or a name such as SPFP, not '" + printable(word) + "'");
    }
  };
  diff.add_option_function<std::string>(
      "--precision", takeArithmetic,
      "double, mixed, single, SPFP, DPFP, ... (default: as the files state, or mixed)");
  addNumber(diff, "--rtol", options.judging.relative, 0, "Relative difference that divides PASS from DRIFT");
  addNumber(diff, "--atol", options.judging.absolute, 0, "Absolute difference that divides PASS from DRIFT");
  diff.add_flag("--no-audit", options.skipsAudit, "Leave frames that lie beside NEW alone");
  diff.add_flag("--json", options.asJson, "Print JSON");
}

void addTriage(CLI::App& app, Action& chosen) {
  const auto [command, options] =
      addCommand(app, chosen, "triage", "Sort the failures of an engine's tests into real ones and rounding",
                 "pmecheck triage $AMBERHOME/test/cuda", triage::runTriage);
  command.add_option("INPUT", options.inputs, "A .dif, a master .diff, a test log, a mail or a test folder")
      ->type_name("PATH")
      ->required();
  command.add_flag("--json", options.asJson, "Print JSON");
  addMailOptions(command, options.mail);
}

void addSwap(CLI::App& app, Action& chosen) {
  const auto [command, options] =
      addCommand(app, chosen, "swap-dacdif", "Put pmecheck in the place of each dacdif in a test tree",
                 "pmecheck swap-dacdif $AMBERHOME/test", triage::swapDacdif);
  addPath(command, "TREE", options.tree, "A folder that holds dacdif, at any depth")->required();
  command.add_flag("--undo", options.undoes, "Put the originals back");
}

}  // namespace

void addOutputCommands(CLI::App& app, Action& chosen) {
  addDiff(app, chosen);
  addTriage(app, chosen);
  addSwap(app, chosen);
}

bool isCalledAsDacdif(int argc, char** argv) {
  return (argc > 0 && Path(*argv).filename().string() == triage::kDacdif) ||
         (argc > 2 && argv[1] == triage::kAsDacdif);
}

int runAsDacdif(int argc, char** argv) {
  if (argc > 2 && argv[1] == triage::kAsDacdif) {
    argc -= 2;
    argv += 2;
  }
  CLI::App app("pmecheck " PMECHECK_VERSION " in the place of Amber's dacdif", "dacdif");
  app.option_defaults()->take_last();
  triage::DacdifOptions options{.program = *argv};
  addNumber(app, "-r", options.rules.relative, 0, "Relative tolerance; wins over -a");
  addNumber(app, "-a", options.rules.absolute, 0, "Absolute tolerance");
  app.add_option("-t", options.rules.chopped, "Chop this many decimals")->check(CLI::Range(0, 8));
  app.add_option("-p", options.rules.kept, "Keep this many decimals")->check(CLI::IsMember({6, 12}));
  app.add_flag("-s", options.rules.ignoresSigns, "Ignore signs");
  app.add_flag("-w", options.rules.ignoresBlanks, "Ignore white space");
  app.add_flag("-k", options.keepsFiles, "Keep a new file that passes");
  app.add_flag("-v", options.isQuiet, "Print only failures");
  app.add_flag("-f", options.ignoresFailure, "Mark a failure as ignored");
  addPath(app, "SAVED", options.saved, "The saved output")->required();
  app.add_option("NEW", options.fresh, "The new outputs")->take_all()->required();
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 1;
  }
  triage::runDacdif(options);
  return 0;
}

}  // namespace pmecheck::cli
