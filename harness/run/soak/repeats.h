#pragma once

#include <future>

#include "run/soak/soak.h"

namespace pmecheck::run {

/// The soak's job, run again and again on its copies in turn. Each repeat is compared with the first, and the
/// host audits steps meanwhile. Throws RunError and Interrupted.
class Repeats {
 public:
  struct Round {
    worker::Observations seen;
    std::uint64_t stateHash = 0;
  };

  Repeats(const SoakPlan& plan, devices::Worker& worker) : plan_(&plan), worker_(&worker) {}

  void makeCopies(int count);
  /// `elapsed` is the soak's time in seconds.
  void runNext(double elapsed);
  void awaitAudit();

  [[nodiscard]] const audit::Subject& subject() const { return plan_->workload->subject; }
  [[nodiscard]] int count() const { return count_; }
  [[nodiscard]] const verdict::Checks& checks() const { return checks_; }
  /// Null if all checks hold.
  [[nodiscard]] const verdict::Check* firstFailure() const;
  /// Sets the steps, their time and the hashes.
  void describe(results::Result& result, results::Detail& detail) const;

 private:
  const SoakPlan* plan_;
  devices::Worker* worker_;
  int copies_ = 1;
  int count_ = 0;
  int audits_ = 0;
  double nextAudit_ = 0;
  double stepSeconds_ = 0;
  std::optional<Round> first_;
  verdict::Checks checks_;
  std::future<verdict::Checks> audit_;
};

}  // namespace pmecheck::run
