#include "backends/cuda/backend.cuh"
#include "backends/cuda/simulation.h"
#include "md/runtime/dynamics.h"

namespace pmecheck::cuda {

/// Takes the place of the product's, since the card must be told the fault first.
std::unique_ptr<Simulation> makeSimulation(const Model& model, Precision precision, Fill fill) {
  check(cudaMemcpyToSymbol(fault::onDevice, &fault::kOnHost, sizeof(fault::Setting)), "planting a fault");
  return withPolicy(precision, [&]<class P>(P /*policy*/) -> std::unique_ptr<Simulation> {
    return std::make_unique<Dynamics<Backend<P>>>(model, fill);
  });
}

}  // namespace pmecheck::cuda
