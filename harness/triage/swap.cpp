#include "triage/swap.h"

#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>
#include <boost/filesystem/operations.hpp>
#include <fstream>

#include "base/errors.h"
#include "triage/dacdif.h"
#include "triage/test_folder.h"

namespace pmecheck::triage {
namespace {

namespace fs = boost::filesystem;

Path originalOf(const Path& dacdif) { return dacdif.string() + ".original"; }

/// A link counts even if it leads nowhere.
bool isThere(const Path& path) { return fs::exists(fs::symlink_status(path)); }

constexpr std::string_view kScriptStart = "#!/bin/sh\n# Written by pmecheck swap-dacdif";

/// pmecheck 0.1 left a copy of itself, which is a compiled program.
bool isOurs(const Path& dacdif) {
  std::string start(kScriptStart.size(), '\0');
  std::ifstream(dacdif.string(), std::ios::binary).read(start.data(), std::ssize(start));
  return !fs::is_symlink(dacdif) && (start == kScriptStart || start.starts_with("\177ELF"));
}

/// A copy of the program would not find the libraries beside it, and an update of Amber would write through a
/// link.
void swapIn(const Path& dacdif) {
  const Path draft = dacdif.string() + fs::unique_path(".%%%%%%%%").string();
  writeFile(draft,
            fmt::format(R"({}. Amber's own script is dacdif.original.
program='{}'
[ -x "$program" ] && exec "$program" {} "$0" "$@"
echo "possible FAILURE:  file $program does not exist."
)",
                        kScriptStart,
                        boost::replace_all_copy(fs::read_symlink("/proc/self/exe").string(), "'", R"('\'')"),
                        kAsDacdif));
  fs::permissions(draft, fs::add_perms | fs::owner_exe | fs::group_exe | fs::others_exe);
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
          fmt::format("{} and {} are both Amber's, as after an update of Amber; remove the older",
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
