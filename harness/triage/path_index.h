#pragma once

#include <cstddef>
#include <map>
#include <string>

#include "base/text_file.h"

namespace pmecheck::triage {

/// Finds numbers by path, where two paths match if one is the end of the other: a log names a folder from
/// where make ran, and a master diff from the root of another machine.
class PathIndex {
 public:
  /// Keyed by a path's names from the last to the first, each with a slash behind it.
  using Map = std::multimap<std::string, std::size_t>;

  /// Keeps the time in proportion to the entries, however many have one path.
  static constexpr std::size_t kMostTries = 100;

  Map entries;

  static std::string keyOf(const Path& path) {
    std::string key;
    for (const Path& name : path.lexically_normal()) {
      key.insert(0, name == "." || name == ".." || name == "/" ? "" : name.string() + "/");
    }
    return key;
  }

  /// The first number that is accepted, of those whose paths share the most names; or the end.
  Map::iterator find(const std::string& key, const auto& accepts) {
    std::size_t tries = 0;
    for (std::string end = key;; end.resize(end.rfind('/', end.size() - 2) + 1)) {
      for (auto found = entries.lower_bound(end);
           found != entries.end() && (end == key ? found->first.starts_with(key) : found->first == end);
           ++found) {
        if (accepts(found->second)) {
          return found;
        }
        if (++tries == kMostTries) {
          return entries.end();
        }
      }
      if (end.empty()) {
        return entries.end();
      }
    }
  }
};

}  // namespace pmecheck::triage
