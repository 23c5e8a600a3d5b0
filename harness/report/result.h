#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "formats/energies.h"
#include "md/device.h"
#include "verdict/blame.h"
#include "verdict/verdict.h"

namespace pmecheck {

/// One case on one device in one precision with one build.
struct Result {
  std::string caseName;
  std::string device;
  std::string precision;
  std::string build;
  Judgement judgement;
  std::optional<Blame> blame;
  double seconds = 0;
  double largestRelativeDifference = 0;
  std::string command;  ///< that runs it again

  std::string mdoutHeading;
  std::vector<Energies> printed;
  std::vector<Energies> saved;

  /// Where its files go in the run folder, without the ending.
  [[nodiscard]] std::string stem() const { return caseName + "/" + device + "." + build + "." + precision; }
};

struct RunRecord {
  std::string started;
  std::string system;                              ///< the operating system and processor type
  std::map<std::string, std::string> environment;  ///< the CUDA variables alone
  std::vector<DeviceInfo> devices;
  std::map<std::string, BuildInfo> builds;
  /// Said first and last, such as that the CPU stood in for a GPU.
  std::string notice;
  std::vector<Result> results;
  bool isComplete = false;
};

}  // namespace pmecheck
