#pragma once

#include <vector>

#include "worker/messages.h"

namespace pmecheck::worker {

/// Every card that NVIDIA's management library (NVML) sees, in nvidia-smi's order; none where that
/// library is missing, or its header was when this was built. It only reads, and opens no CUDA context.
std::vector<CardStatus> readCards(ReadSensors request);

}  // namespace pmecheck::worker
