#pragma once

#include <string>

#include "system/device.h"
#include "system/device_fault.h"

namespace pmecheck::verdict {

/// The cause of a CUDA error and the next step. The device is empty if none was found yet.
std::string diagnose(const FaultFacts& facts, const DeviceInfo& device);

/// The same for another program's error, of which a log gives only the cudaError_t.
std::string diagnose(int code);

}  // namespace pmecheck::verdict
