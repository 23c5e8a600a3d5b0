#pragma once

#include <functional>
#include <future>
#include <vector>

#include "results/result.h"

namespace pmecheck::run {

/// Completes results and hands them over, on a thread of its own and in the order of their numbers, which
/// count from 0.
class ResultQueue {
 public:
  using Completion = std::function<results::Result()>;

  ResultQueue(std::size_t count, std::function<void(results::Result)> deliver);

  [[nodiscard]] bool has(std::size_t number) const { return isAdded_[number] != 0; }
  /// Several threads may add at once.
  void add(std::size_t number, Completion complete);
  /// Hands over the rest, whatever numbers are missing, and then throws the first thing that was thrown.
  void finish();

 private:
  std::future<void> delivering_;
  std::vector<char> isAdded_;
  /// Destroyed first, which lets the thread end.
  std::vector<std::promise<Completion>> promised_;
};

}  // namespace pmecheck::run
