#include "results/run_folder.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <boost/filesystem/operations.hpp>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "base/errors.h"
#include "results/dif.h"
#include "results/json.h"

namespace pmecheck::results {
namespace {

constexpr const char* kIndex = "results.json";
/// Some hundreds of results, in results.json and the log.
constexpr std::size_t kReserveBytes = 1U << 20U;
/// About a million results.
constexpr std::uintmax_t kLargestIndex = std::uintmax_t{1} << 30U;

/// Creating the log claims the folder, even against a run that starts at the same moment.
bool claim(const Path& folder) {
  boost::system::error_code error;
  boost::filesystem::create_directories(folder, error);
  for (const char* const name : {kIndex, "test.diff", "report.html"}) {
    if (boost::system::error_code absent; boost::filesystem::exists(folder / name, absent)) {
      return false;
    }
  }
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

TextFile readLimited(const Path& path) {
  boost::system::error_code error;
  if (const std::uintmax_t size = boost::filesystem::file_size(path, error); !error && size > kLargestIndex) {
    throw InputError(fmt::format("{}: is larger than the limit of 1 GiB", path.string()));
  }
  return TextFile::read(path);
}

}  // namespace

RunFolder::RunFolder(const std::optional<Path>& path, const std::string& started)
    : path_(claimFolder(path, started)) {}

void RunFolder::holdReserve() {
  // Without a name, it goes with the process however that ends.
  reserve_.open((path_ / ".reserve").string());
  boost::system::error_code ignored;
  boost::filesystem::remove(path_ / ".reserve", ignored);
  reserve_ << std::string(kReserveBytes, ' ') << std::flush;
}

bool RunFolder::releaseReserve() {
  const bool wasHeld = reserve_.is_open();
  reserve_.close();
  return wasHeld;
}

void RunFolder::log(const std::string& text) {
  log_ += text;
  const Path file = path_ / "test.log";
  // An earlier attempt may have written a part of what it had.
  const std::uintmax_t written = std::min<std::uintmax_t>(boost::filesystem::file_size(file), log_.size());
  if (!(std::ofstream(file.string(), std::ios::app)
        << std::string_view(log_).substr(written) << std::flush)) {
    throw RunError(
        fmt::format("{}: cannot be written: {}", file.string(), std::generic_category().message(errno)));
  }
}

std::string RunFolder::makeStem(const std::string& file) const {
  boost::filesystem::create_directories((path_ / file).parent_path());
  return (path_ / file).string();
}

void RunFolder::writeFiles(const RunProblem& problem) const {
  writeFile(makeStem(problem.file()) + ".dif", formatDif(problem));
}

void RunFolder::writeFiles(const Result& result) const {
  const std::string stem = makeStem(result.file);
  if (!result.output.empty()) {
    writeFile(stem + ".mdout", result.output);
  }
  if (result.detail) {
    writeFile(stem + ".json", formatJson(*result.detail));
  }
  if (result.judgement.verdict != verdict::Verdict::pass) {
    writeFile(stem + ".dif", formatDif(result, detailOf(result)));
  }
}

void RunFolder::writeIndex(const RunRecord& run) const { writeFile(path_ / kIndex, formatJson(run)); }

RunRecord readRun(const Path& path) {
  const bool isFolder = boost::filesystem::is_directory(path);
  RunRecord run = readRunJson(readLimited(isFolder ? path / kIndex : path));
  if ((!run.isComplete || verdictsOf(run).empty()) &&
      std::ranges::count(run.problems, RunProblem::Kind::run, &RunProblem::kind) == 0) {
    run.problems.push_back(
        {RunProblem::Kind::run,
         fmt::format("the run has not finished, and ends after {} results: it was killed, its "
                     "machine went down, or it is still going; run it again",
                     run.results.size())});
  }
  for (Result& result : run.results) {
    result.folder = isFolder ? path : path.parent_path();
  }
  return run;
}

Detail detailOf(const Result& result) {
  if (result.detail) {
    return *result.detail;
  }
  const Path path = result.folder / (result.file + ".json");
  boost::system::error_code absent;
  return result.file.empty() || !boost::filesystem::exists(path, absent) ? Detail{}
                                                                         : readDetailJson(readLimited(path));
}

}  // namespace pmecheck::results
