#pragma once

#include <chrono>

#include "devices/worker.h"
#include "results/result.h"
#include "verdict/card_faults.h"

namespace pmecheck::run {

/// Steps of the job whose copies the worker holds.
struct StepRange {
  std::string caseName;
  Precision precision = Precision::spdp;
  int first = 0;
  int last = 0;
};

/// The same steps on each multiprocessor alone.
struct Sweep {
  verdict::Check check;  ///< that all gave the same bits
  Multiprocessors odd;   ///< those that did not, if most agree
  std::vector<std::string> kernels;
};

/// Tests of one card's parts, through its worker. They throw RunError and Interrupted.
class Examination {
 public:
  /// Enough for one to be outvoted.
  static constexpr int kCopies = 3;

  explicit Examination(devices::Worker& worker) : worker_(&worker), layout_(worker.openCard()) {}

  [[nodiscard]] const CardLayout& layout() const { return layout_; }
  [[nodiscard]] bool canConfine() const { return layout_.whyNotConfined.empty(); }

  /// Needs canConfine(), and one copy.
  Sweep sweep(const StepRange& steps);

  struct Clues {
    Multiprocessors suspects;
    bool isIntermittent = true;         ///< otherwise a few reruns show that it follows no part
    std::optional<StepRange> wholeRun;  ///< tried if the few steps do not fail again
  };
  /// Needs kCopies copies and no load, and may end them. Empty if nothing follows from the reruns.
  std::optional<verdict::Blame> explain(const StepRange& steps, const Clues& clues);
  /// The same on new copies of this job, with what the card's sensors read at the end.
  std::optional<verdict::Blame> explain(worker::Job job, const StepRange& steps, const Clues& clues);

  /// Wrong words are the memory's fault, unless they follow the multiprocessor that reads or writes them.
  verdict::CardFault explain(const MemoryFindings& findings, const std::string& when);

 private:
  /// Heats the card. Returns the fault that this shows, if any.
  std::optional<verdict::CardFault> heatFor(std::chrono::milliseconds time);
  std::string firstStageThatDiffers(const StepRange& steps, const Multiprocessors& guilty);
  void startClock();
  [[nodiscard]] bool hasTime() const;

  devices::Worker* worker_;
  CardLayout layout_;
  std::chrono::steady_clock::time_point deadline_;
};

}  // namespace pmecheck::run
