#include "devices/installation.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/filesystem/directory.hpp>
#include <boost/filesystem/operations.hpp>
#include <fstream>
#include <sstream>

#include "base/errors.h"
#include "verdict/bits.h"

namespace pmecheck::devices {
namespace {

namespace fs = boost::filesystem;

Path prefix() { return ownProgram().parent_path().parent_path(); }

Build buildAt(const Path& program) { return {program.filename().string(), fs::absolute(program)}; }

}  // namespace

Path ownProgram() { return fs::read_symlink("/proc/self/exe"); }

std::string checksumOf(const Build& build) {
  std::ostringstream bytes;
  bytes << std::ifstream(build.program.string(), std::ios::binary).rdbuf();
  return hashOf(bytes.view());
}

Path shippedSuite() { return prefix() / "share" / "pmecheck"; }

std::vector<Build> installedBuilds() {
  std::vector<Build> builds;
  if (const Path folder = prefix() / "libexec" / "pmecheck"; fs::is_directory(folder)) {
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
      builds.push_back(buildAt(entry.path()));
    }
  }
  std::ranges::sort(builds, {}, &Build::name);
  return builds;
}

std::vector<Build> findBuilds(const std::vector<std::string>& words) {
  const std::vector<Build> installed = installedBuilds();
  std::vector<Build> builds;
  for (const std::string& word : words) {
    const auto known = std::ranges::find(installed, word, &Build::name);
    if (known == installed.end() && (word.find('/') == std::string::npos || !fs::is_regular_file(word))) {
      std::vector<std::string> names(installed.size());
      std::ranges::transform(installed, names.begin(), &Build::name);
      throw InputError(
          fmt::format("'{}' is neither a build ({}) nor the path of a worker", word, fmt::join(names, ", ")));
    }
    const Build build = known == installed.end() ? buildAt(word) : *known;
    if (std::ranges::find(builds, build.name, &Build::name) != builds.end()) {
      throw InputError(
          fmt::format("two builds are named '{}', so their results would share files", build.name));
    }
    builds.push_back(build);
  }
  return builds;
}

}  // namespace pmecheck::devices
