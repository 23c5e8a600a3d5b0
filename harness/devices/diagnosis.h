#pragma once

#include <optional>
#include <string>

#include "system/device.h"
#include "system/device_fault.h"

namespace pmecheck::devices {

/// The case is larger than the card, which is nobody's fault.
struct CannotFit : RunError {
  using RunError::RunError;
};

/// Throws CannotFit, or a RunError if the case should have fitted. `status` is the card's once our own
/// worker has left it; a need of 0 is not known.
[[noreturn]] void throwOutOfMemory(const DeviceInfo& device, std::uint64_t neededBytes,
                                   const std::optional<CardStatus>& status);

}  // namespace pmecheck::devices
