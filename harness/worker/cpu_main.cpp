#include "backends/cpu/devices.h"
#include "backends/cpu/engine.h"
#include "worker/serve.h"

int main() {
  using namespace pmecheck;
  using namespace worker;
  return serve({.inventory = [] { return Inventory{cpu::describeBuild(), {cpu::describeDevice()}}; },
                .open = [](const Job& job) { return cpu::makeEngine(job.model, job.precision, job.fill); }});
}
