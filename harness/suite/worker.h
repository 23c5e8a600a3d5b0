#pragma once

#include <optional>

#include "suite/child.h"
#include "suite/installation.h"
#include "worker/observations.h"
#include "worker/run_job.h"

namespace pmecheck {

inline constexpr double kUsualTimeout = 120;

/// The worker was silent for too long.
struct Hang : RunError {
  using RunError::RunError;
};

/// One build's worker for one device, used by one thread. A crash, a hang or a CUDA error costs the
/// request in hand: it becomes a RunError, and the next request starts a new process. Ctrl-C, where it is
/// caught, becomes Interrupted.
class Worker {
 public:
  /// The timeout is in seconds of silence.
  Worker(Build build, DeviceInfo device, double timeout)
      : build_(std::move(build)), device_(std::move(device)), timeout_(timeout) {}

  [[nodiscard]] const Build& build() const { return build_; }
  [[nodiscard]] const DeviceInfo& device() const { return device_; }

  Inventory inventory();
  /// Answers even after Ctrl-C.
  Sensors sensors();
  /// The last reply is Finished, or the Failure of a run that blew up.
  void run(Job job, const ReplySink& sink);

  Stocked stock(Stock request);
  /// Empty if the run blew up; the sink then has its Failure.
  std::optional<Repeated> repeat(Repeat request, const ReplySink& sink);

 private:
  /// Returns the answer that ends the request, and hands the sink each Reply before it.
  Answer ask(const Request& request, const ReplySink& sink);
  [[nodiscard]] Answer receive(const Request& request, const Channel& channel) const;
  [[nodiscard]] std::chrono::milliseconds patience() const;

  Build build_;
  DeviceInfo device_;
  double timeout_;
  std::optional<Child> child_;
};

}  // namespace pmecheck
