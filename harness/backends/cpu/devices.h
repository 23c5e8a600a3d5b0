#pragma once

#include "system/device.h"

namespace pmecheck::cpu {

DeviceInfo describeDevice();
BuildInfo describeBuild();

}  // namespace pmecheck::cpu
