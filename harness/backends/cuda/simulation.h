#pragma once

#include <memory>

#include "md/runtime/simulation.h"
#include "system/precision.h"

namespace pmecheck::cuda {

using namespace md;

/// A simulation on the current device.
std::unique_ptr<Simulation> makeSimulation(const Model& model, Precision precision, Fill fill);

}  // namespace pmecheck::cuda
