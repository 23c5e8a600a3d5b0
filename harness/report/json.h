#pragma once

#include <span>
#include <string>

#include "report/result.h"

namespace pmecheck {

/// results.json, as docs/formats.md describes it.
std::string formatJson(const RunRecord& run);

/// `problem` says why no GPU is listed, if none is.
std::string formatDevicesJson(std::span<const DeviceInfo> devices, const std::string& problem);

}  // namespace pmecheck
