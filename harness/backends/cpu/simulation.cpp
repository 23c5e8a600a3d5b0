#include "backends/cpu/simulation.h"

#include <tbb/task_arena.h>

#include "backends/cpu/backend.h"
#include "md/runtime/dynamics.h"

namespace pmecheck::cpu {

int availableThreads() { return tbb::this_task_arena::max_concurrency(); }

std::unique_ptr<Simulation> makeSimulation(const Model& model, Precision precision, Fill fill,
                                           const Options& options) {
  return withPolicy(precision, [&]<class P>(P /*policy*/) -> std::unique_ptr<Simulation> {
    return std::make_unique<Dynamics<Backend<P>>>(model, fill, options);
  });
}

}  // namespace pmecheck::cpu
