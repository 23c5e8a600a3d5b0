// The actions come first, since the kernels call them.
#include "faults/card_actions.h"
//
#include "backends/cuda/card_tests.h"
#include "backends/cuda/hardware/card.cuh"

namespace pmecheck::cuda {

/// Takes the place of the product's, since the card must be told the fault first.
std::unique_ptr<CardTests> makeCardTests() {
  check(cudaMemcpyToSymbol(fault::onDevice, &fault::kOnHost, sizeof(fault::Setting)), "planting a fault");
  return std::make_unique<Card>();
}

}  // namespace pmecheck::cuda
