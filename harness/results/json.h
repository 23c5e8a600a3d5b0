#pragma once

#include <string>
#include <vector>

#include "results/result.h"

// The JSON files, as docs/reports.md describes them.

namespace pmecheck::results {

inline constexpr int kResultsFormat = 1;

struct Page;

struct DeviceListing {
  std::vector<DeviceInfo> devices;
  std::vector<DeviceInfo> hidden;  ///< that nvidia-smi shows and CUDA does not
  std::vector<std::string> notes;  ///< on the numbering
  std::string problem;             ///< why a build sees no GPU
};

std::string formatJson(const RunRecord& run);
std::string formatJson(const Result& result);
std::string formatJson(const Detail& detail);
std::string formatJson(const DeviceListing& listing);
std::string formatJson(const Page& page);

/// These throw InputError with the line and the cause.
RunRecord readRunJson(const TextFile& file);
Detail readDetailJson(const TextFile& file);

}  // namespace pmecheck::results
