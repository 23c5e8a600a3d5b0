#include "cuda/backend.cuh"
#include "cuda/engine.h"
#include "md/dynamics.h"

namespace pmecheck::cuda {

std::unique_ptr<Engine> makeEngine(const Model& model, Precision precision, Fill fill) {
  return withPolicy(precision, [&]<class P>(P /*policy*/) -> std::unique_ptr<Engine> {
    return std::make_unique<Dynamics<Backend<P>>>(model, fill);
  });
}

}  // namespace pmecheck::cuda
