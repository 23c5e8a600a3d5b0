#include "backends/cpu/devices.h"
#include "backends/cpu/simulation.h"
#include "worker/serve.h"

int main() {
  using namespace pmecheck;
  using namespace worker;
  return serve(
      {.inventory = [] { return Inventory{cpu::describeBuild(), {cpu::describeDevice()}}; },
       .open = [](const Job& job) { return cpu::makeSimulation(job.model, job.precision, job.fill); }});
}
