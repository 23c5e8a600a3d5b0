#pragma once

#include <string>
#include <vector>

#include "diff/judge/ensemble.h"

namespace pmecheck::diff {

/// What one file shows by itself.
class SingleRunChecks {
 public:
  /// `side` is "saved" or "new".
  SingleRunChecks(const Terms& terms, std::string side) : terms_(terms), side_(std::move(side)) {}

  void add(const PrintedStep& frame, const RunInfo& run);
  [[nodiscard]] std::vector<Finding> judge(const RunInfo& run) const;

  [[nodiscard]] std::size_t steps() const { return steps_; }
  /// The usual number of steps from one that is printed to the next.
  [[nodiscard]] std::int64_t interval() const { return interval_; }
  [[nodiscard]] bool hasMeans() const { return hasMeans_; }
  /// The last step, without its values.
  [[nodiscard]] const PrintedStep& last() const { return last_; }
  [[nodiscard]] Finding cutShort(const RunInfo& run) const;

 private:
  struct History {
    Extent range;
    double sum = 0;  ///< from step 1 on, as in Amber's averages
    std::int64_t count = 0;
  };

  void checkMeans(const PrintedStep& frame, const RunInfo& run);
  void checkValues(const PrintedStep& frame, const RunInfo& run);
  void checkEnergies(const PrintedStep& frame, const RunInfo& run);

  const Terms& terms_;
  std::string side_;
  PrintedStep last_;
  std::size_t steps_ = 0;
  std::int64_t interval_ = 0;
  std::size_t lead_ = 0;  ///< of that interval over all others
  std::optional<Finding> notFinite_;
  std::optional<Finding> overflow_;
  std::optional<Finding> wrongSum_;
  std::optional<Finding> wrongMean_;
  std::vector<History> histories_;  ///< by term
  bool hasMeans_ = false;
  bool hasStepZero_ = false;
  Extent total_;
  Extent kinetic_;
};

}  // namespace pmecheck::diff
