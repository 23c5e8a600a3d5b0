#pragma once

#include <map>
#include <string>

#include "triage/logs/test_run.h"

namespace pmecheck::triage {

/// Gathers the logs of GROMACS's, OpenMM's and LAMMPS's tests, with the files that they name.
class SuiteInputs {
 public:
  /// Returns whether the text holds such a log. `file` is where it was read from. Throws InputError.
  bool add(const Path& file, const std::string& text);

  SuiteLog take() { return std::move(all_); }
  [[nodiscard]] const std::vector<Path>& troubledLogs() const { return troubledLogs_; }

 private:
  /// Whether it is such a log, and whether anything in it did not pass.
  enum class Content : std::uint8_t { none, passes, troubles };

  Content read(const Path& file, const std::string& text);
  /// Returns whether the files beside the log speak for this failure of gmxtest.pl.
  bool followEvidence(TestRun& run, const Path& folder);

  SuiteLog all_;
  std::vector<Path> troubledLogs_;
  std::map<std::string, Content> known_;
};

}  // namespace pmecheck::triage
