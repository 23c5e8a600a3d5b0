#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "base/text_file.h"
#include "diff/judge/comparison.h"

// What a log of GROMACS's, OpenMM's or LAMMPS's tests says, whichever program printed it.

namespace pmecheck::triage {

using diff::Comparison;
using diff::Finding;
using diff::StatedPrecision;
using verdict::Verdict;

/// One failed assertion.
struct Mismatch {
  enum class Form : std::uint8_t {
    unread,  ///< it prints no values, or none that are understood
    real,
    error,  ///< only the relative difference of two reals
    integer,
    text,
  };
  static constexpr double kUnknown = std::numeric_limits<double>::quiet_NaN();

  Form form = Form::unread;
  std::string source;  ///< "TestEwald.h:120"
  std::string item;    ///< what was compared; for a text or an unread one, the assertion's own words
  double expected = kUnknown;
  double found = kUnknown;
  double difference = 0;
  /// The size of what the value was summed from, where the test shows that. Rounding is a share of this.
  double magnitude = 0;
  /// How much of the difference printing may have hidden or added.
  double resolution = 0;
  /// The largest difference that the test accepts.
  std::optional<double> tolerance;
  std::optional<StatedPrecision> precision;
  std::int64_t step = 0;     ///< of dynamics before the comparison
  bool mayBeDouble = false;  ///< though neither its digits nor a tolerance show that
  bool isStochastic = false;
  bool isGromacs = false;
  bool isOpenmm = false;  ///< prints no tolerance, and ends its test
};

/// One run of one test, or something wrong with a log as a whole.
struct TestRun {
  enum class Status : std::uint8_t {
    passed,
    listed,  ///< said to fail, with none of its output
    shown,   ///< did not pass, and its mismatches or findings say how
  };

  Status status = Status::shown;
  std::string ctestName;
  /// A GoogleTest case, a test of gmxtest.pl, or a file.
  std::string name;
  bool isGtest = false;
  std::vector<Mismatch> mismatches;
  /// What the log's own words settle.
  Comparison comparison;
  /// The files, from the folder in which gmxtest.pl ran, that hold the rest.
  std::vector<Path> evidence;

  static TestRun settled(std::string name, Finding finding) {
    return {.name = std::move(name), .comparison = {.findings = {std::move(finding)}}};
  }
};

struct SuiteLog {
  std::vector<TestRun> runs;
  std::size_t unnamedPasses = 0;
  /// What the log cannot show.
  std::vector<std::string> notes;

  [[nodiscard]] bool isEmpty() const { return runs.empty() && unnamedPasses == 0; }
  void append(SuiteLog other) {
    runs.insert(runs.end(), std::make_move_iterator(other.runs.begin()),
                std::make_move_iterator(other.runs.end()));
    notes.insert(notes.end(), other.notes.begin(), other.notes.end());
    unnamedPasses += other.unnamedPasses;
  }
};

inline constexpr std::string_view kUnfinished = "the log ends inside a test";
inline constexpr std::string_view kUnshownTests = "the log does not show all of its tests";
inline constexpr std::string_view kUnshownFailures = "the log counts failures that it does not show";
inline constexpr std::string_view kNoReference = "a test has no reference";
inline constexpr std::string_view kSkipped = "the test was skipped";
inline constexpr std::string_view kExcerptNote =
    "The log is an excerpt, and says nothing of the tests and comparisons that it leaves out.";

}  // namespace pmecheck::triage
