#pragma once

#include <fstream>
#include <optional>
#include <string>

#include "results/result.h"

namespace pmecheck::results {

/// The folder of one run. A file that cannot be written throws, and keeps what it held.
class RunFolder {
 public:
  /// Without a path, a new folder under logs/. Throws InputError rather than overwrite a run.
  RunFolder(const std::optional<Path>& path, const std::string& started);

  [[nodiscard]] const Path& path() const { return path_; }

  /// Holds room on the disk, as far as there is any, for the verdicts of a run that fills it.
  void holdReserve();
  /// Returns whether it was held.
  bool releaseReserve();

  /// Adds this to test.log, after any earlier text that could not be written.
  void log(const std::string& text);
  /// The result's output, its detail and, unless it passed, its dif.
  void writeFiles(const Result& result) const;
  void writeFiles(const RunProblem& problem) const;
  /// results.json.
  void writeIndex(const RunRecord& run) const;

 private:
  /// The path of a file less its ending, in a folder that now exists.
  [[nodiscard]] std::string makeStem(const std::string& file) const;

  Path path_;
  std::string log_;
  std::ofstream reserve_;
};

/// From a run folder or its results.json. A run that never finished gains a problem that says so.
/// Throws InputError.
RunRecord readRun(const Path& path);

/// Empty if the result's file is not there, as when results.json came alone. Throws InputError.
Detail detailOf(const Result& result);

}  // namespace pmecheck::results
