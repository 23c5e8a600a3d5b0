// A worker that pretends to drive three cards, and computes on the CPU. STAND_IN_<index> says what is
// wrong with a card: "wrong" or "unstable" on every system; "crash", "hang", "killed", "exit" or "full"
// on the water case.

#include <fmt/format.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

#include "cpu/engine.h"
#include "formats/errors.h"
#include "worker/serve.h"

namespace pmecheck {
namespace {

std::string variable(const std::string& name) {
  const char* const value = std::getenv(name.c_str());  // NOLINT(concurrency-mt-unsafe): nothing sets it
  return value == nullptr ? "" : value;
}

Inventory inventory() {
  Inventory cards;
  for (const int index : {0, 1, 2}) {
    cards.devices.push_back(
        {.label = fmt::format("gpu{}", index), .name = "Stand-in", .uuid = fmt::format("GPU-ab{}", index)});
  }
  return cards;
}

void breakDown(const std::string& how) {
  if (how == "crash" || how == "killed") {
    kill(getpid(), how == "crash" ? SIGSEGV : SIGKILL);
  } else if (how == "hang") {
    pause();
  } else if (how == "exit") {
    fmt::print(stderr, "libcufft is missing\n");
    _exit(127);
  } else if (how == "full") {
    throw std::bad_alloc();
  }
}

std::unique_ptr<Engine> openEngine(const Job& job) {
  if (variable("CUDA_VISIBLE_DEVICES") != job.uuid) {
    throw RunError("the worker sees another card than the job's");
  }
  const std::string flaw = variable(fmt::format("STAND_IN_{}", job.uuid.back()));
  Model model = job.model;
  if (model.rules.atomCount == 891 && model.rules.cutoff == 8) {
    breakDown(flaw);
  }
  model.rules.alpha *= flaw == "wrong" ? 1.001 : 1;
  const bool sumsOtherwise = flaw == "unstable" && job.fill == Fill::poison;
  return cpu::makeEngine(model, job.precision, job.fill, {.parts = sumsOtherwise ? 3 : 2});
}

}  // namespace
}  // namespace pmecheck

int main() { return pmecheck::serve({pmecheck::inventory, pmecheck::openEngine}); }
