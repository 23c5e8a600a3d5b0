#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "triage/amber/test_log.h"

namespace pmecheck::triage {

/// The basis of a result whose numbers are those that a test printed when it failed.
inline constexpr std::string_view kByNumbers = "the numbers in the log";

/// One comparison, or one test, that did not simply pass.
struct TriageResult {
  std::string name;        ///< with its folder, where that is known
  std::string basis;       ///< what it was judged by
  bool isIgnored = false;  ///< by the test's own script
  Comparison comparison;
};

struct Triage {
  /// The gravest first; within a verdict, those with a common cause together, the commonest first.
  std::vector<TriageResult> results;
  std::size_t passed = 0;  ///< comparisons that the logs say passed
  /// Files in the folders that are no log, no dif, no saved file and no output beside one.
  std::vector<std::string> otherFiles;
  /// What the logs cannot show.
  std::set<std::string> notes;
  /// The words in the names of the tests that passed, where logs give names.
  std::unordered_set<std::string> wordsOfPasses;
  /// The logs of other engines' tests in which something did not pass.
  std::vector<Path> troubledLogs;
  bool isOfAmberAlone = true;

  [[nodiscard]] std::size_t count(Verdict verdict) const;
};

/// Each input is a dif, a master diff, a log of any engine's tests, a mail that quotes or carries any of
/// them, or a test folder. What several of them say about one comparison makes one result. Throws InputError.
Triage triage(const std::vector<Path>& inputs);

int exitStatus(const Triage& triage);

}  // namespace pmecheck::triage
