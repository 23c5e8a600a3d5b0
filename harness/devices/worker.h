#pragma once

#include <optional>

#include "devices/installation.h"
#include "process/worker_process.h"
#include "worker/observations.h"
#include "worker/run_job.h"

namespace pmecheck::devices {

inline constexpr double kUsualTimeout = 120;

/// The worker was silent for too long.
struct Hang : RunError {
  using RunError::RunError;
};

/// Unwinds each thread of share() once any has met trouble.
struct SharingEnded : std::exception {};

/// One build's worker for one device, used by one thread. A crash, a hang or a CUDA error costs the
/// request in hand: it becomes a RunError, and the next request starts a new process. Ctrl-C, where it is
/// caught, becomes Interrupted.
class Worker {
 public:
  /// The timeout is in seconds of silence, and the threads are those of share().
  Worker(Build build, DeviceInfo device, double timeout, int threads = 1)
      : build_(std::move(build)), device_(std::move(device)), timeout_(timeout), threads_(threads) {}

  [[nodiscard]] const Build& build() const { return build_; }
  [[nodiscard]] const DeviceInfo& device() const { return device_; }
  [[nodiscard]] double timeout() const { return timeout_; }

  worker::Inventory inventory();
  /// Answers even after Ctrl-C.
  worker::Sensors sensors(worker::ReadSensors request);
  /// The last reply is Finished, or the Failure of a run that blew up.
  void run(worker::Job job, const worker::ReplySink& sink);

  /// Calls work(runner) on each of the threads, whose jobs share the process. The first trouble in any
  /// ends them all, and is thrown here as from run(); lack of memory on the card only ends them.
  void share(const std::function<void(const worker::JobRunner&)>& work);

  void makeCopies(worker::Job job, int count);
  /// Empty if the run blew up; the sink then has its Failure.
  std::optional<worker::Repeated> repeat(worker::Repeat request, const worker::ReplySink& sink);
  worker::Reran rerun(worker::Rerun request);

  // The calls of CardTests. The first must come again after any trouble.
  CardLayout openCard();
  HeldMemory holdMemory(std::uint64_t bytesToLeave);
  MemoryFindings testMemory(MemoryTest test, Multiprocessors open = {});
  LoadFindings setLoad(Load load);

 private:
  worker::Answer ask(const worker::Request& request, const worker::ReplySink& sink);
  /// Returns the answer that ends the request, and hands the sink each Reply before it.
  [[nodiscard]] worker::Answer exchange(const process::Channel& channel, const worker::Request& request,
                                        const worker::ReplySink& sink) const;
  /// Unless it runs already.
  void startProcess();
  /// Ends the process, and returns what stopped exchange(). Throws Hang, or the trouble if it is not the
  /// worker's.
  worker::Failure endProcess(const std::exception_ptr& trouble);
  [[nodiscard]] std::string describe(const worker::Failure& fault) const;
  [[nodiscard]] worker::Answer receive(const worker::Request& request, const process::Channel& channel) const;
  [[nodiscard]] std::chrono::milliseconds silenceLimit() const;

  Build build_;
  DeviceInfo device_;
  double timeout_;
  int threads_;
  std::unique_ptr<process::WorkerProcess> child_;
};

}  // namespace pmecheck::devices
