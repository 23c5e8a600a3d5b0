#include "triage/swap.h"

#include <fmt/format.h>

#include <boost/filesystem/operations.hpp>
#include <fstream>

#include "base/errors.h"
#include "triage/dacdif.h"
#include "triage/tree.h"

namespace pmecheck::triage {
namespace {

namespace fs = boost::filesystem;

Path originalOf(const Path& dacdif) { return dacdif.string() + ".original"; }

/// A link counts even if it leads nowhere.
bool isThere(const Path& path) { return fs::exists(fs::symlink_status(path)); }

/// Amber's is a script, and ours a compiled program.
bool isOurs(const Path& dacdif) {
  std::string start(4, '\0');
  std::ifstream(dacdif.string(), std::ios::binary).read(start.data(), 4);
  return !fs::is_symlink(dacdif) && start == "\177ELF";
}

void swapIn(const Path& dacdif) {
  const Path draft = dacdif.string() + fs::unique_path(".%%%%%%%%").string();
  fs::copy_file("/proc/self/exe", draft);
  if (!isThere(originalOf(dacdif))) {
    fs::rename(dacdif, originalOf(dacdif));
  }
  fs::rename(draft, dacdif);
}

}  // namespace

int swapDacdif(const SwapOptions& options) {
  if (!fs::is_directory(options.tree)) {
    throw InputError(options.tree.string() + ": is not a folder; give the test tree that holds dacdif");
  }
  std::vector<Path> places;
  for (const Path& file : filesBelow(options.tree)) {
    const Path dacdif = file.parent_path() / std::string(kDacdif);
    const bool isSwapped = file == originalOf(dacdif);
    if (isSwapped && isThere(dacdif) && !isOurs(dacdif)) {
      throw InputError(
          fmt::format("{} and {} are both scripts, as after an update of Amber; remove the older",
                      dacdif.string(), file.string()));
    }
    if (isSwapped || (!options.undoes && file == dacdif && !isThere(originalOf(dacdif)))) {
      places.push_back(dacdif);
    }
  }
  if (places.empty()) {
    throw InputError(
        fmt::format("{}: holds no {}", options.tree.string(), options.undoes ? "dacdif.original" : kDacdif));
  }
  for (const Path& dacdif : places) {
    options.undoes ? fs::rename(originalOf(dacdif), dacdif) : swapIn(dacdif);
    fmt::print("{} is {}\n", printable(dacdif.string()),
               options.undoes ? "Amber's own again" : "now pmecheck; Amber's own is dacdif.original");
  }
  if (!options.undoes) {
    fmt::print("The same command with --undo puts it back.\n");
  }
  return 0;
}

}  // namespace pmecheck::triage
