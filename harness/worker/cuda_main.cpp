#include "backends/cuda/card_tests.h"
#include "backends/cuda/devices.h"
#include "backends/cuda/simulation.h"
#include "worker/serve.h"

int main() {
  using namespace pmecheck;
  using namespace worker;
  return serve({.inventory = [] { return Inventory{cuda::describeBuild(), cuda::listDevices()}; },
                .open =
                    [](const Job& job) {
                      cuda::confirmDevice(job.uuid);
                      return cuda::makeSimulation(job.model, job.precision, job.fill);
                    },
                .openCard =
                    [](const std::string& uuid) {
                      cuda::confirmDevice(uuid);
                      return cuda::makeCardTests();
                    }});
}
