#include <malloc.h>

#include <iostream>

#include "base/errors.h"
#include "base/text_file.h"
#include "cli/options.h"
#include "verdict/verdict.h"

namespace pmecheck::cli {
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
    // CLI11 takes its words last first, and wants two dashes before sander's longer flags.
    std::vector<std::string> words;
    for (int k = argc - 1; k > 0; --k) {
      const std::string word = argv[k];
      words.push_back(word == "-ref" || word == "-inf" ? "-" + word : word);
    }
    app.parse(words);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : verdict::kUsageStatus;
  }
  return chosen();
}

}  // namespace
}  // namespace pmecheck::cli

int main(int argc, char** argv) {
  // Each arena keeps what its audits have freed, and glibc makes up to eight for each core.
  mallopt(M_ARENA_MAX, 4);  // NOLINT(concurrency-mt-unsafe): before any thread
  try {
    return pmecheck::cli::dispatch(argc, argv);
  } catch (const pmecheck::InputError& error) {
    std::cerr << "pmecheck: " << pmecheck::printable(error.what()) << '\n';
    return pmecheck::verdict::kUsageStatus;
  } catch (const std::exception& error) {
    std::cerr << "pmecheck: ERROR: " << pmecheck::printable(error.what()) << '\n';
    return pmecheck::verdict::kErrorStatus;
  }
}
