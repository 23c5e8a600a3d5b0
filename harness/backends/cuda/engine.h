#pragma once

#include <memory>

#include "md/runtime/engine.h"
#include "system/precision.h"

namespace pmecheck::cuda {

using namespace md;

/// An engine on the current device.
std::unique_ptr<Simulation> makeEngine(const Model& model, Precision precision, Fill fill);

}  // namespace pmecheck::cuda
