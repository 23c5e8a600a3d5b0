#pragma once

#include <string>

#include "base/errors.h"

namespace pmecheck::inline system {

/// What a worker knows about a CUDA error. The runner, which also knows the card, explains it.
struct FaultFacts {
  static constexpr int kOutOfMemory = 2;

  int code = 0;     ///< a cudaError_t, or 0 if CUDA had no part in it
  int driver = 0;   ///< the newest CUDA that it supports, as in 12090; 0 if there is no driver
  int toolkit = 0;  ///< that built the worker
  /// The capabilities for which that toolkit could build it, as in 75 and 121.
  int oldestCapability = 0;
  int newestCapability = 0;
};

class DeviceFault : public RunError {
 public:
  DeviceFault(const std::string& what, const FaultFacts& facts) : RunError(what), facts_(facts) {}

  [[nodiscard]] const FaultFacts& facts() const { return facts_; }

 private:
  FaultFacts facts_;
};

}  // namespace pmecheck::inline system
