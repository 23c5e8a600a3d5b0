#include <iostream>

#include "cli/options.h"
#include "formats/errors.h"
#include "formats/text_file.h"
#include "verdict/verdict.h"

namespace pmecheck {
namespace {

int dispatch(int argc, char** argv) {
  if (isCalledAsDacdif(argc, argv)) {
    return runAsDacdif(argc, argv);
  }
  CLI::App app("Regression tests for molecular dynamics on GPUs, which tell rounding from failure.",
               "pmecheck");
  app.set_version_flag("--version", "pmecheck " PMECHECK_VERSION);
  app.require_subcommand(1);
  Action chosen;
  addRunCommands(app, chosen);
  addCaseCommands(app, chosen);
  addOutputCommands(app, chosen);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : kUsageStatus;
  }
  return chosen();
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
