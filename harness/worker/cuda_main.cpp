#include "backends/cuda/devices.h"
#include "backends/cuda/engine.h"
#include "worker/serve.h"

int main() {
  using namespace pmecheck;
  using namespace worker;
  return serve({.inventory = [] { return Inventory{cuda::describeBuild(), cuda::listDevices()}; },
                .open =
                    [](const Job& job) {
                      cuda::confirmDevice(job.uuid);
                      return cuda::makeEngine(job.model, job.precision, job.fill);
                    },
                .freeBytes =
                    [](const Job& job) {
                      cuda::confirmDevice(job.uuid);
                      return cuda::freeBytes();
                    }});
}
