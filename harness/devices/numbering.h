#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "system/device.h"

namespace pmecheck::devices {

/// The entries of CUDA_VISIBLE_DEVICES that ask for a card, whether or not there is such a card.
std::vector<std::string> cardsNamedIn(const std::string& variable);

/// Why CUDA shows these cards under these numbers, a sentence for each reason; none if there is nothing to
/// explain. `variable` is CUDA_VISIBLE_DEVICES, and `hidden` holds the other cards that nvidia-smi shows.
/// The driver has chosen the cards: the variable is parsed only to explain that choice.
std::vector<std::string> explainNumbering(const std::optional<std::string>& variable,
                                          std::span<const DeviceInfo> visible,
                                          std::span<const DeviceInfo> hidden);

}  // namespace pmecheck::devices
