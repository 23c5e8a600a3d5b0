#include "backends/cuda/card_tests.h"
#include "backends/cuda/hardware/card.cuh"

namespace pmecheck::cuda {

std::unique_ptr<CardTests> makeCardTests() { return std::make_unique<Card>(); }

}  // namespace pmecheck::cuda
