#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "base/text_file.h"
#include "diff/judge/comparison.h"

namespace pmecheck::triage {

using diff::Comparison;
using diff::Finding;
using verdict::Verdict;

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
  std::optional<Finding> verdict;
};

/// Something in a test run that did not simply pass.
struct LogEntry {
  std::string name;          ///< of the dif, the output or the Run script
  std::string folder;        ///< as the log gives it
  std::string test;          ///< the Run script, if the log names it
  std::string saved;         ///< the saved file's name
  bool isWholeTest = false;  ///< it is about a test that crashed or was skipped, not about one comparison
  bool isIgnored = false;
  bool hasOtherLength = false;  ///< the script said that one file is short
  std::optional<Dif> dif;
  std::optional<Finding> finding;  ///< what the log's own words settle

  [[nodiscard]] std::string path() const { return (Path(folder) / name).lexically_normal().string(); }
};

struct TestLog {
  std::vector<LogEntry> entries;
  std::size_t passed = 0;
  /// What the closing lines count.
  std::size_t countedFailures = 0;
  std::size_t countedErrors = 0;
  std::size_t countedPasses = 0;
  /// The FAILs, ERRORs and UNSUREs, if the text is one that triage printed.
  std::optional<std::size_t> countedTroubles;
  /// It has lines that only a test run prints, and not just what looks like a dif or a crash.
  bool isOfTestRun = false;
  /// It has lines that no other suite prints.
  bool isOfAmber = false;
};

/// Reads a dif, a master diff or a test log, or any of them quoted in a mail. Throws InputError.
TestLog readTestLog(const std::string& name, std::string text);

/// Judges two outputs by the lines in which they differ.
Comparison judgeDif(const Dif& dif, const diff::DiffOptions& options);

}  // namespace pmecheck::triage
