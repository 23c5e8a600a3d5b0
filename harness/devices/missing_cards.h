#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "system/device.h"

namespace pmecheck::devices {

/// A sentence for each way in which CUDA shows fewer cards than it should. With CUDA_VISIBLE_DEVICES, the
/// `variable`, it should show those that this names; without, all that NVML or the kernel offers this
/// process.
std::vector<std::string> findMissingCards(const std::optional<std::string>& variable,
                                          std::span<const DeviceInfo> visible,
                                          std::span<const CardStatus> nvml);

}  // namespace pmecheck::devices
