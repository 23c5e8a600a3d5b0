#pragma once

#include <tbb/flow_graph.h>
#include <tbb/task_arena.h>

#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

#include "results/result.h"

namespace pmecheck::run {

/// Completes results in parallel while the device goes on, and hands them over one at a time in the order of
/// their numbers, which count from 0.
class AuditQueue {
 public:
  /// Trials that wait for their audit hold their captures, so a fast device may not run far ahead.
  static constexpr std::size_t kMostBytes = std::size_t{256} << 20U;
  /// So many threads may call add() at once.
  static constexpr int kMostCallers = 4;

  AuditQueue(std::size_t count, std::function<void(results::Result)> deliver);
  AuditQueue(const AuditQueue&) = delete;
  AuditQueue(AuditQueue&&) = delete;
  AuditQueue& operator=(const AuditQueue&) = delete;
  AuditQueue& operator=(AuditQueue&&) = delete;
  ~AuditQueue() { drain(); }

  [[nodiscard]] bool has(std::size_t number) const { return isAdded_[number] != 0; }
  /// Waits while the earlier ones hold too many bytes.
  void add(std::size_t number, std::size_t bytes, std::function<results::Result()> complete);
  /// Hands over the rest, whatever numbers are missing, and then throws the first thing that was thrown.
  void finish();

 private:
  struct Item {
    std::size_t number = 0;
    std::size_t bytes = 0;
    std::function<results::Result()> complete;
    std::optional<results::Result> result;  ///< stays empty if it could not be completed
  };
  /// A graph copies its messages.
  using Message = std::shared_ptr<Item>;

  void audit(Item& item);
  /// An exception would cancel the graph, and lose the other results.
  void attempt(const std::function<void()>& work);
  void drain();

  std::vector<char> isAdded_;
  std::mutex mutex_;
  std::condition_variable hasRoom_;
  std::size_t bytes_ = 0;
  std::exception_ptr error_;

  tbb::task_arena arena_;
  std::unique_ptr<tbb::flow::graph> graph_;
  tbb::flow::function_node<Message, Message> auditing_;
  tbb::flow::sequencer_node<Message> ordering_;
  tbb::flow::function_node<Message, tbb::flow::continue_msg, tbb::flow::rejecting> delivering_;
  /// Works in the graph, since TBB has no threads of its own on one core.
  std::jthread helper_;
};

}  // namespace pmecheck::run
