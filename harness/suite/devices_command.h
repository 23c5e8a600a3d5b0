#pragma once

#include <cstdint>

namespace pmecheck {

enum class Style : std::uint8_t { text, json };

/// `pmecheck devices`. Returns the exit status.
int showDevices(Style style);

}  // namespace pmecheck
