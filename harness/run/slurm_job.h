#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace pmecheck::run {

/// Returns the exit status. Slurm's programs get SIGTERM on Ctrl-C, so that they cancel the job. Throws
/// RunError.
int runSlurm(const std::vector<std::string>& words, const std::function<void(std::string_view)>& onOutput);

/// The names in a list such as node[1-3]. Throws RunError.
std::vector<std::string> expandNodeList(const std::string& list);

/// The job that this process runs in; empty outside one.
struct SlurmJob {
  std::map<std::string, int> cards;  ///< for each of its nodes
  bool givesCardsByTask = false;

  /// Throws RunError.
  static SlurmJob current();

  /// For srun: what a step of one task a node must ask for, to get all of the job's cards.
  [[nodiscard]] std::vector<std::string> optionsForAllCards() const;
};

}  // namespace pmecheck::run
