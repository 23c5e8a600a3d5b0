#pragma once

// The machine that the stand-ins for the worker and for NVML pretend to be. STAND_IN_CARDS says how many
// cards it has (3 otherwise), and STAND_IN_<nvidia-smi index> lists a card's traits, with commas between.
// STAND_IN_<NAME> gives traits to every card of a worker that is named cuda-NAME. The file STAND_IN_PROCESS
// holds the number of a process that runs on the cards.
//
//   what it is     other-model, small (512 MB), capability-120, capability-61, display
//   what holds it  busy, prohibited, taken (another process has all but 1 MB), lost (off the bus)
//   who sees it    denied (a cgroup hides it), unseen (NVML alone does), mig-empty, mig-split (two instances)
//   how it errs    wrong, unstable, odd (right, with other rounding), flips (a bit, in its fifth run)
//   its parts      divisible (eight multiprocessors, to which work can be kept), half-shared (load reaches
//   half) which is bad   bad-multiprocessor, bad-unit, bad-loads (all number 5), stuck-bit, fading-bit,
//   bad-link; races how it ends    error-<CUDA code>, hangs; on the water case alone: crash, hang, killed,
//   exit, full when shared    no-room-to-share, breaks-when-shared its sensors    hot, failing-memory,
//   hangs-nvml; during a soak: kills-reader, goes-silent its record     xid-31, xid-79, remap-failed,
//   narrow-link of a worker    no-driver, old-driver, toolkit-12, one-card (it sees the first alone)

#include <cstdint>
#include <string>

#include "base/environment.h"

namespace pmecheck::test {

inline bool lists(const std::string& name, const std::string& trait) {
  return ("," + environmentVariable("STAND_IN_" + name).value_or("") + ",").find("," + trait + ",") !=
         std::string::npos;
}

struct ScriptedCard {
  static constexpr std::uint64_t kMegabyte = 1U << 20U;

  int index = 0;

  static int count() { return std::stoi(environmentVariable("STAND_IN_CARDS").value_or("3")); }

  [[nodiscard]] bool is(const std::string& trait) const { return lists(std::to_string(index), trait); }
  [[nodiscard]] std::string name() const { return is("other-model") ? "Stand-in B" : "Stand-in A"; }
  [[nodiscard]] std::string uuid() const {
    return "GPU-ab" + std::to_string(index) + "00000-1111-2222-3333-444444444444";
  }
  /// The context of 128 nearly fills a small card.
  [[nodiscard]] int multiprocessors() const { return is("divisible") ? 8 : 128; }
  [[nodiscard]] std::uint64_t memoryBytes() const { return (is("small") ? 512 : 1024) * kMegabyte; }
  [[nodiscard]] std::uint64_t freeBytes() const { return is("taken") ? kMegabyte : memoryBytes(); }
  [[nodiscard]] int computeMode() const {
    if (is("busy")) {
      return 3;
    }
    return is("prohibited") ? 2 : 0;
  }
};

}  // namespace pmecheck::test
