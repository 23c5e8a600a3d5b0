// A worker that pretends to drive the cards of stand_ins/script.h, and computes on the CPU.

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cmath>
#include <csignal>
#include <sstream>

#include "../stand_ins/card.h"
#include "backends/cpu/simulation.h"
#include "worker/serve.h"

namespace pmecheck::test {
namespace {

/// A small card holds the water case and nothing larger.
constexpr int kAtomsOnSmallCard = 1000;

bool buildIs(const std::string& trait) {
  return lists(std::string(program_invocation_short_name).substr(std::string_view("cuda-").size()), trait);
}

bool has(const ScriptedCard& card, const std::string& trait) { return card.is(trait) || buildIs(trait); }

int toolkit() { return buildIs("toolkit-12") ? 12090 : 13000; }

[[noreturn]] void failWith(int code, int driver = 13000) {
  throw DeviceFault(fmt::format("CUDA error {} while standing in", code), {code, driver, toolkit(), 75, 110});
}

/// As the driver does: the list ends at its first entry that names no card.
std::vector<ScriptedCard> visibleCards() {
  std::vector<ScriptedCard> all;
  for (int index = 0; index < ScriptedCard::count(); ++index) {
    const ScriptedCard card{index};
    if (!card.is("lost") && !card.is("denied") && !card.is("unseen") && !card.is("mig-empty") &&
        (index == 0 || !buildIs("one-card"))) {
      all.push_back(card);
    }
  }
  const auto list = environmentVariable("CUDA_VISIBLE_DEVICES");
  if (!list) {
    return all;
  }
  std::vector<ScriptedCard> visible;
  std::istringstream entries(*list);
  for (std::string entry; std::getline(entries, entry, ',');) {
    const auto named = std::ranges::find_if(all, [&](const ScriptedCard& card) {
      return entry == std::to_string(card.index) || entry == card.uuid();
    });
    if (named == all.end()) {
      break;
    }
    visible.push_back(*named);
  }
  return visible;
}

worker::Inventory inventory() {
  if (buildIs("no-driver") || buildIs("old-driver")) {
    failWith(35, buildIs("no-driver") ? 0 : 12020);
  }
  worker::Inventory found{{"stand-in", "-O3", "FFTW", toolkit()}, {}};
  for (const ScriptedCard& card : visibleCards()) {
    const char* const usual = card.is("capability-61") ? "6.1" : "9.0";
    found.devices.push_back({.label = fmt::format("gpu{}", found.devices.size()),
                             .name = card.name(),
                             .uuid = card.uuid(),
                             .pciAddress = fmt::format("0000:{:02x}:00.0", 0x10 + card.index),
                             .capability = card.is("capability-120") ? "12.0" : usual,
                             .driver = "13.0",
                             .memoryBytes = card.memoryBytes(),
                             .cudaIndex = found.devices.size(),
                             .multiprocessors = card.multiprocessors(),
                             .computeMode = computeModeNamed(card.computeMode()),
                             .hasEcc = true,
                             .hasWatchdog = card.is("display")});
  }
  if (found.devices.empty()) {
    failWith(100);
  }
  return found;
}

void breakDown(const ScriptedCard& card) {
  if (card.is("crash") || card.is("killed")) {
    kill(getpid(), card.is("crash") ? SIGSEGV : SIGKILL);
  } else if (card.is("hang")) {
    pause();
  } else if (card.is("exit")) {
    fmt::print(stderr, "libcufft is missing\n");
    _exit(127);
  } else if (card.is("full")) {
    throw std::bad_alloc();
  }
}

ScriptedCard openCard(const worker::Job& job) {
  const std::vector<ScriptedCard> visible = visibleCards();
  if (visible.size() != 1 || visible.front().uuid() != job.uuid) {
    throw RunError("the worker sees another card than the job's");
  }
  const ScriptedCard card = visible.front();
  for (const int code : {1, 2, 36, 46, 102, 209, 214, 226, 304, 700, 702, 803, 804, 805}) {
    if (has(card, fmt::format("error-{}", code))) {
      failWith(code);
    }
  }
  if (card.computeMode() != 0) {
    failWith(46);
  }
  if (card.is("taken") || (card.is("small") && job.model.params.atomCount > kAtomsOnSmallCard)) {
    failWith(2);
  }
  const bool isShared = gettid() != getpid();
  if (isShared && (card.is("no-room-to-share") || card.is("breaks-when-shared"))) {
    failWith(card.is("no-room-to-share") ? 2 : 700);
  }
  if (card.is("hangs")) {
    pause();
  }
  return card;
}

/// Moves one coordinate a little when it is loaded, as the card's traits say.
class Flipping final : public md::Simulation {
 public:
  Flipping(std::unique_ptr<md::Simulation> engine, ScriptedCard card)
      : engine_(std::move(engine)), card_(card) {}

  void load(const md::State& state) override {
    static std::atomic<int> runs = 0;
    const int run = ++runs;
    const bool isWrong = (card_.is("flips") && run == 5) || (card_.is("races") && run * run % 7 == 4) ||
                         (card_.is("bad-multiprocessor") && ScriptedTests::usesBadMultiprocessor());
    md::State own = state;
    own.positions[0].x *= isWrong ? 1 + 0x1p-23 : 1;
    if (isWrong && !card_.is("flips")) {
      own.velocities[0].x += 1e-9 * run;
    }
    engine_->load(own);
  }
  void setParameters(const md::Model& model) override { engine_->setParameters(model); }
  md::State state() override { return engine_->state(); }
  void advanceTo(int lastStep) override { engine_->advanceTo(lastStep); }
  md::Trace trace(int lastStep) override { return engine_->trace(lastStep); }
  md::Capture probe(md::MeshGrids* grids) override { return engine_->probe(grids); }
  std::vector<md::StepRecord> takeRecords() override { return engine_->takeRecords(); }

 private:
  std::unique_ptr<md::Simulation> engine_;
  ScriptedCard card_;
};

std::unique_ptr<md::Simulation> openEngine(const worker::Job& job) {
  const ScriptedCard card = openCard(job);
  md::Model model = job.model;
  if (model.params.atomCount == 891 && model.params.cutoff == 8) {
    breakDown(card);
  }
  model.params.alpha *= has(card, "wrong") ? 1.001 : 1;
  const bool sumsOtherwise = has(card, "odd") || (card.is("unstable") && job.fill == md::Fill::poison);
  auto engine = cpu::makeSimulation(model, job.precision, job.fill, {.parts = sumsOtherwise ? 3 : 2});
  return std::make_unique<Flipping>(std::move(engine), card);
}

std::unique_ptr<CardTests> openTests(const std::string& uuid) {
  return std::make_unique<ScriptedTests>(openCard({.uuid = uuid}));
}

}  // namespace
}  // namespace pmecheck::test

int main() {
  using namespace pmecheck::test;
  return pmecheck::worker::serve({inventory, openEngine, openTests});
}
