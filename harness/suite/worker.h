#pragma once

#include <optional>

#include "suite/child.h"
#include "suite/installation.h"
#include "worker/observations.h"
#include "worker/run_job.h"

namespace pmecheck {

inline constexpr double kUsualTimeout = 120;

/// One build's worker for one device, used by one thread. A crash, a hang or a CUDA error costs the
/// request in hand: it becomes a RunError, and the next request starts a new process.
class Worker {
 public:
  /// The timeout is in seconds of silence.
  Worker(Build build, DeviceInfo device, double timeout)
      : build_(std::move(build)), device_(std::move(device)), timeout_(timeout) {}

  [[nodiscard]] const Build& build() const { return build_; }
  [[nodiscard]] const DeviceInfo& device() const { return device_; }

  Inventory inventory();
  /// The last reply is Finished, or the Failure of a run that blew up.
  void run(Job job, const ReplySink& sink);

 private:
  void ask(const Request& request, const ReplySink& sink);

  Build build_;
  DeviceInfo device_;
  double timeout_;
  std::optional<Child> child_;
};

}  // namespace pmecheck
