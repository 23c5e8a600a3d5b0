#pragma once

#include <memory>

#include "md/engine.h"
#include "md/precision.h"

namespace pmecheck::cuda {

/// An engine on the current device.
std::unique_ptr<Engine> makeEngine(const Model& model, Precision precision, Fill fill);

}  // namespace pmecheck::cuda
