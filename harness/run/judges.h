#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <map>
#include <mutex>
#include <optional>

#include "results/result.h"

namespace pmecheck::run {

/// Completes results on threads of their own, and hands them over one at a time in the order of their
/// numbers.
class Judges {
 public:
  explicit Judges(std::function<void(results::Result)> deliver) : deliver_(std::move(deliver)) {}

  /// Any thread may call it. It waits while others hold too many bytes, and throws what an earlier one threw.
  void add(std::size_t number, std::size_t bytes, std::function<results::Result()> complete);
  /// Hands over the rest, whatever numbers are missing.
  void finish();

 private:
  /// Trials that wait to be judged hold their captures, so a fast device may not run far ahead.
  static constexpr std::size_t kMostBytes = std::size_t{256} << 20U;

  void judge(std::size_t number, std::size_t bytes, std::function<results::Result()> complete);
  /// One that could not be completed is empty, and holds up no other.
  void handOver(std::size_t number, std::optional<results::Result> result);
  void deliverNext();

  std::function<void(results::Result)> deliver_;
  std::mutex handingOver_;
  std::map<std::size_t, std::optional<results::Result>> complete_;
  std::size_t next_ = 0;
  std::mutex adding_;
  std::condition_variable hasRoom_;
  std::size_t bytes_ = 0;
  std::deque<std::future<void>> atWork_;
};

}  // namespace pmecheck::run
