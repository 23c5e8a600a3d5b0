#include "triage/test_folder.h"

#include <zlib.h>

#include <algorithm>
#include <boost/filesystem/directory.hpp>
#include <boost/filesystem/operations.hpp>
#include <cerrno>
#include <fstream>
#include <memory>
#include <set>
#include <system_error>

#include "base/errors.h"
#include "triage/script_rules.h"

namespace pmecheck::triage {
namespace {

namespace fs = boost::filesystem;

constexpr std::size_t kSampledLines = 50;
constexpr std::size_t kLargestLog = std::size_t{256} << 20U;

/// Those in `start`'s folder whose paths begin with it.
std::vector<Path> savedFilesFrom(const std::string& start, const std::vector<Path>& sortedFiles) {
  std::vector<Path> files;
  for (auto file = std::ranges::lower_bound(sortedFiles, start, {}, &Path::native);
       file != sortedFiles.end() && file->native().starts_with(start); ++file) {
    if (isSavedFile(*file) && file->native().find('/', start.size()) == std::string::npos) {
      files.push_back(*file);
    }
  }
  return files;
}

}  // namespace

std::vector<Path> filesBelow(const Path& folder) {
  std::vector<Path> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (!fs::is_directory(entry.symlink_status())) {
      files.push_back(entry.path());
    }
  }
  std::ranges::sort(files, {}, &Path::native);
  return files;
}

std::string readUnpacked(const Path& path) {
  const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(gzopen(path.c_str(), "rb"), gzclose);
  if (!file) {
    throw InputError(path.string() + ": cannot be read: " + std::generic_category().message(errno));
  }
  bool isTooLarge = fs::is_regular_file(path) && fs::file_size(path) > kLargestLog;
  std::string bytes;
  std::string chunk(1U << 14U, '\0');
  for (int size = 0; !isTooLarge && (size = gzread(file.get(), chunk.data(), chunk.size())) > 0;) {
    isTooLarge = bytes.append(chunk, 0, size).size() > kLargestLog;
  }
  if (isTooLarge) {
    throw InputError(path.string() + ": is larger than the limit of 256 MiB; give the test folder instead");
  }
  int status = Z_OK;
  if (const char* const message = gzerror(file.get(), &status); status != Z_OK) {
    throw InputError(message);  // which starts with the path
  }
  return bytes;
}

std::string without(std::string_view ending, const std::string& text) {
  return text.substr(0, text.size() - (text.ends_with(ending) ? ending.size() : 0));
}

bool isSavedFile(const Path& file) {
  const std::string ending = file.extension().string();
  return diff::isAmong(ending, ".save .saved .sav .check") || ending.starts_with(".GPU");
}

std::vector<Path> savedFormsOf(const Path& fresh, const std::vector<Path>& sortedFiles) {
  std::vector<Path> forms = savedFilesFrom(fresh.string() + ".", sortedFiles);
  std::erase_if(forms, [&](const Path& file) {
    return file.stem() != fresh.filename() && !file.native().starts_with(fresh.string() + ".GPU");
  });
  return forms;
}

std::vector<Path> savedFilesFor(const Path& fresh, const Dif& dif, const std::vector<Path>& sortedFiles) {
  std::vector<Path> candidates = savedFormsOf(fresh, sortedFiles);
  if (candidates.empty() && !dif.saved.empty()) {
    candidates = savedFilesFrom(without(fresh.filename().string(), fresh.string()), sortedFiles);
  }
  std::erase_if(candidates, [&](const Path& file) { return !holdsLines(file, dif.saved); });
  return candidates;
}

bool holdsLines(const Path& file, const std::vector<DifLine>& side) {
  // Under any number of chopped decimals, since the dif does not say how it was made.
  for (std::size_t chopped = 0; chopped <= 8; ++chopped) {
    std::set<std::string> wanted;
    for (std::size_t i = 0; i < std::min(side.size(), kSampledLines); ++i) {
      wanted.insert(diff::keyOf(normalised(side[i].text, {})));
    }
    std::ifstream in(file.string());
    for (std::string line; !wanted.empty() && std::getline(in, line);) {
      wanted.erase(diff::keyOf(normalised(normalised(line, {.chopped = chopped}), {})));
    }
    if (wanted.empty()) {
      return true;
    }
  }
  return false;
}

}  // namespace pmecheck::triage
