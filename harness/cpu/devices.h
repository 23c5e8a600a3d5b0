#pragma once

#include "md/device.h"

namespace pmecheck::cpu {

DeviceInfo describeDevice();
BuildInfo describeBuild();

}  // namespace pmecheck::cpu
