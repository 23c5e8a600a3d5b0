#pragma once

#include <memory>

#include "system/card_tests.h"

namespace pmecheck::cuda {

/// Of the current device.
std::unique_ptr<CardTests> makeCardTests();

}  // namespace pmecheck::cuda
