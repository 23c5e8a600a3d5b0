#include "cpu/devices.h"
#include "cpu/engine.h"
#include "worker/serve.h"

int main() {
  using namespace pmecheck;
  return serve({.inventory = [] { return Inventory{cpu::describeBuild(), {cpu::describeDevice()}}; },
                .open = [](const Job& job) { return cpu::makeEngine(job.model, job.precision, job.fill); }});
}
