#include "backends/cuda/backend.cuh"
#include "backends/cuda/simulation.h"
#include "md/runtime/dynamics.h"

namespace pmecheck::cuda {

std::unique_ptr<Simulation> makeSimulation(const Model& model, Precision precision, Fill fill) {
  return withPolicy(precision, [&]<class P>(P /*policy*/) -> std::unique_ptr<Simulation> {
    return std::make_unique<Dynamics<Backend<P>>>(model, fill);
  });
}

}  // namespace pmecheck::cuda
