#pragma once

#include <string>

#include "report/result.h"

namespace pmecheck {

/// One line with all that identifies a device.
std::string formatDevice(const DeviceInfo& device);

/// The devices and builds of a run.
std::string formatOpening(const RunRecord& run);

/// The verdict, what ran and why, in a line; a result that did not pass also names its dif.
std::string formatResult(const Result& result);

/// The blame for each failure, and the closing lines.
std::string formatSummary(const RunRecord& run, const std::string& folder);

}  // namespace pmecheck
