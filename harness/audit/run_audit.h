#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <limits>
#include <mutex>

#include "audit/audit.h"
#include "md/runtime/trace.h"
#include "verdict/bits.h"

namespace pmecheck::audit {

/// Audits a run while the device goes on, and keeps only the findings. It screens each step, audits in full
/// those that are not cleared, and stops at the first that fails. One thread at a time may call it.
class RunAudit {
 public:
  struct Findings {
    verdict::Checks ofStages;
    std::vector<verdict::StageBits> stageBits;
    verdict::Checks ofSteps;  ///< those that were audited in full
    std::vector<int> steps;   ///< all that were checked, rising
  };

  /// atStart() may take long, and any thread may call it.
  RunAudit(const Subject& subject, Precision precision, std::function<const Expectation&()> atStart);
  RunAudit(const RunAudit&) = delete;
  RunAudit(RunAudit&&) = delete;
  RunAudit& operator=(const RunAudit&) = delete;
  RunAudit& operator=(RunAudit&&) = delete;
  ~RunAudit();

  /// These two wait while the host is too far behind.
  void add(md::Stages stages);
  /// `inFull` rises, and has the steps that no screen may clear.
  void add(md::Trace trace, std::span<const int> inFull);
  /// After the last trace. It frees the screens as soon as they are done.
  void close() { idleScreens_.reset(); }

  /// Waits for all that was added. Throws RunError.
  const Findings& findings();

 private:
  class Screens;

  template <class Input, class Work>
  void queue(std::size_t bytes, Input input, const Work& work);
  void check(const md::Trace& trace, std::span<const int> inFull, Screens& screens);

  const Subject* subject_;
  Precision precision_;
  std::function<const Expectation&()> atStart_;

  std::shared_ptr<Screens> idleScreens_;
  std::vector<std::shared_future<void>> queued_;
  std::atomic<int> firstFailure_ = std::numeric_limits<int>::max();
  std::mutex mutex_;
  std::map<std::pair<int, int>, verdict::Checks> checked_;  ///< by step and phase
  Findings findings_;
};

/// What one full audit takes on the host, and more than a screen does.
std::size_t bytesToAudit(const md::Parameters& params);

}  // namespace pmecheck::audit
