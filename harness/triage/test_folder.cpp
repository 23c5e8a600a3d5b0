#include "triage/test_folder.h"

#include <algorithm>
#include <fstream>
#include <set>

#include "diff/readers/terms.h"
#include "triage/script_rules.h"

namespace pmecheck::triage {
namespace {

constexpr std::size_t kSampledLines = 50;

bool isSavedEnding(std::string_view ending) {
  return diff::isAmong(ending, ".save .saved .sav .check") ||
         (ending.starts_with(".GPU") && !ending.ends_with(".dif"));
}

std::vector<Path> filesStartingWith(const std::string& start, const std::vector<Path>& sortedFiles) {
  std::vector<Path> files;
  for (auto file = std::ranges::lower_bound(sortedFiles, Path(start));
       file != sortedFiles.end() && file->string().starts_with(start); ++file) {
    files.push_back(*file);
  }
  return files;
}

/// Under any number of chopped decimals, since the dif does not say how it was made.
bool holdsSavedLines(const Path& candidate, const Dif& dif) {
  for (std::size_t chopped = 0; chopped <= 8; ++chopped) {
    std::set<std::string> wanted;
    for (std::size_t i = 0; i < std::min(dif.saved.size(), kSampledLines); ++i) {
      wanted.insert(diff::keyOf(normalised(dif.saved[i].text, {})));
    }
    std::ifstream in(candidate.string());
    for (std::string line; !wanted.empty() && std::getline(in, line);) {
      wanted.erase(diff::keyOf(normalised(normalised(line, {.chopped = chopped}), {})));
    }
    if (wanted.empty()) {
      return true;
    }
  }
  return false;
}

}  // namespace

std::vector<Path> savedFormsOf(const Path& fresh, const std::vector<Path>& sortedFiles) {
  std::vector<Path> forms = filesStartingWith(fresh.string() + ".", sortedFiles);
  std::erase_if(forms, [&](const Path& file) { return !isSavedEnding(file.string().substr(fresh.size())); });
  return forms;
}

std::optional<Path> savedFileFor(const Path& fresh, const Dif& dif, const std::vector<Path>& sortedFiles) {
  std::vector<Path> candidates = savedFormsOf(fresh, sortedFiles);
  if (candidates.empty() && !dif.saved.empty()) {
    for (const Path& file : sortedFiles) {
      if (file.parent_path() == fresh.parent_path() && isSavedEnding(file.extension().string())) {
        candidates.push_back(file);
      }
    }
  }
  std::erase_if(candidates, [&](const Path& file) { return !holdsSavedLines(file, dif); });
  return candidates.size() == 1 ? std::optional(candidates.front()) : std::nullopt;
}

}  // namespace pmecheck::triage
