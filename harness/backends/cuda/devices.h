#pragma once

#include <string>
#include <vector>

#include "system/device.h"

namespace pmecheck::cuda {

/// The visible cards. Opens none of them. Throws RunError if there is none.
std::vector<DeviceInfo> listDevices();

/// Throws RunError unless the first visible card, which all work goes to, has this UUID.
void confirmDevice(const std::string& uuid);

/// Opens that card.
std::uint64_t freeBytes();

BuildInfo describeBuild();

}  // namespace pmecheck::cuda
