#pragma once

#include <fstream>
#include <optional>
#include <string>

#include "formats/text_file.h"
#include "report/result.h"

namespace pmecheck {

/// The folder of one run. It is brought up to date after every result, so a killed run loses none.
class RunFolder {
 public:
  /// Without a path, a new folder under logs/. Throws InputError rather than overwrite a run.
  RunFolder(const std::optional<Path>& path, const std::string& started);

  [[nodiscard]] const Path& path() const { return path_; }

  void log(const std::string& text);
  /// The result's output and, unless it passed, its dif.
  void writeFiles(const Result& result) const;
  /// results.json and the master diff.
  void writeIndex(const RunRecord& run) const;

 private:
  Path path_;
  std::ofstream log_;
};

}  // namespace pmecheck
