#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "diff/judge/comparison.h"
#include "diff/readers/line_reader.h"

namespace pmecheck::triage {

struct DifLine {
  std::size_t number = 0;  ///< in its normalised file; 0 if the dif has lost its hunk headers
  std::string text;
};

struct Dif {
  std::vector<DifLine> saved;
  std::vector<DifLine> fresh;
  /// Plain diff's, which reaches the end of both files. One made with a tolerance stops with the shorter.
  bool isComplete = false;
  /// What our own dacdif made of the full outputs.
  std::optional<diff::Finding> verdict;
};

/// Something in a test run that did not simply pass.
struct LogEntry {
  enum class Kind : std::uint8_t { mismatch, missingFile, programError, kept };

  Kind kind = Kind::mismatch;
  std::string name;    ///< of the dif, the missing file, the Run script or the kept output
  std::string folder;  ///< as the log gives it
  std::string saved;   ///< the saved file's name
  std::string reason;  ///< why it was kept
  bool isIgnored = false;
  bool hasOtherLength = false;  ///< the script said that one file is short
  std::optional<Dif> dif;
};

struct TestLog {
  std::vector<LogEntry> entries;
  std::size_t passed = 0;
  /// What the closing lines count.
  std::size_t countedFailures = 0;
  std::size_t countedErrors = 0;
  std::size_t countedPasses = 0;
  /// The last test that was begun and never reported on.
  std::string unfinished;

  [[nodiscard]] bool isEmpty() const {
    return entries.empty() && passed + countedFailures + countedErrors + countedPasses == 0;
  }
};

/// Reads a dif, a master diff or a test log, or any of them quoted in a mail.
TestLog readTestLog(diff::LineReader& lines);

}  // namespace pmecheck::triage
