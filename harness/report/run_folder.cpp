#include "report/run_folder.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <boost/filesystem/operations.hpp>
#include <cerrno>
#include <system_error>

#include "formats/errors.h"
#include "report/dif.h"
#include "report/json.h"

namespace pmecheck {
namespace {

/// Creating the log claims the folder, even against a run that starts at the same moment.
bool claim(const Path& folder) {
  boost::system::error_code error;
  boost::filesystem::create_directories(folder, error);
  const Path file = folder / "test.log";
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-vararg)
  const int log = error ? -1 : open(file.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0666);
  if (log < 0 && (error || errno != EEXIST)) {
    throw InputError(fmt::format("{}: cannot hold the run's files: {}; choose another place with --out",
                                 folder.string(),
                                 error ? error.message() : std::generic_category().message(errno)));
  }
  return log >= 0 && close(log) == 0;
}

Path claimFolder(const std::optional<Path>& path, std::string started) {
  if (path) {
    if (!claim(*path)) {
      throw InputError(
          fmt::format("{} holds an earlier run; remove it or choose another --out", path->string()));
    }
    return *path;
  }
  std::ranges::replace(started, 'T', '_');
  std::ranges::replace(started, ':', '-');
  Path folder = Path("logs") / started;
  for (int copy = 2; !claim(folder); ++copy) {
    folder = Path("logs") / fmt::format("{}.{}", started, copy);
  }
  return folder;
}

}  // namespace

RunFolder::RunFolder(const std::optional<Path>& path, const std::string& started)
    : path_(claimFolder(path, started)), log_((path_ / "test.log").string()) {}

void RunFolder::log(const std::string& text) {
  if (!(log_ << text << std::flush)) {
    throw RunError(fmt::format("{}: cannot be written; is the disk full?", (path_ / "test.log").string()));
  }
}

void RunFolder::writeFiles(const Result& result) const {
  boost::filesystem::create_directories(path_ / result.caseName);
  if (!result.mdoutHeading.empty()) {
    writeFile(path_ / (result.stem() + ".mdout"), formatOutput(result));
  }
  if (result.judgement.verdict != Verdict::pass) {
    writeFile(path_ / (result.stem() + ".dif"), formatDif(result));
  }
}

void RunFolder::writeIndex(const RunRecord& run) const {
  std::string master;
  for (const Result& result : run.results) {
    const Verdict verdict = result.judgement.verdict;
    if (verdict == Verdict::fail || verdict == Verdict::error || verdict == Verdict::unsure) {
      master += fmt::format("possible FAILURE:  check {}.dif\n{}\n{}{:-<39}\n", printable(result.stem()),
                            printable(result.caseName), formatDif(result), "");
    }
  }
  writeFile(path_ / "test.diff", master);
  writeFile(path_ / "results.json", formatJson(run));
}

}  // namespace pmecheck
