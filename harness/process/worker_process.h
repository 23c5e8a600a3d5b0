#pragma once

#include <thread>

#include "process/channel.h"
#include "process/child.h"

namespace pmecheck::process {

/// A running worker program, with the channels to it.
class WorkerProcess {
 public:
  /// With a UUID, the worker sees that card alone. Throws RunError.
  WorkerProcess(const Path& program, const std::string& uuid, std::chrono::milliseconds patience,
                int threads);
  WorkerProcess(const WorkerProcess&) = delete;
  WorkerProcess(WorkerProcess&&) = delete;
  WorkerProcess& operator=(const WorkerProcess&) = delete;
  WorkerProcess& operator=(WorkerProcess&&) = delete;
  ~WorkerProcess();

  [[nodiscard]] const Channel& channel(int thread) const { return channels_[thread]; }
  /// Any thread may call it.
  void hangUp() const;

  /// Once the channel has closed: how the worker ended, and the last that it printed.
  std::string postMortem();

 private:
  std::vector<Channel> channels_;
  std::unique_ptr<Child> child_;
  std::jthread outputReader_;
};

}  // namespace pmecheck::process
