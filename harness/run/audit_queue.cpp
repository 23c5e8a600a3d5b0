#include "run/audit_queue.h"

#include <tbb/info.h>

#include <utility>

namespace pmecheck::run {

// The arena keeps a slot for each caller and the helper, so that add() never waits for an audit to end. A
// graph runs in the arena in which it was made.
AuditQueue::AuditQueue(std::size_t count, std::function<void(results::Result)> deliver)
    : isAdded_(count),
      arena_(tbb::info::default_concurrency() + kMostCallers, kMostCallers + 1),
      graph_(arena_.execute([] { return std::make_unique<tbb::flow::graph>(); })),
      auditing_(*graph_, tbb::flow::unlimited,
                [this](const Message& item) {
                  audit(*item);
                  return item;
                }),
      ordering_(*graph_, [](const Message& item) { return item->number; }),
      delivering_(*graph_, tbb::flow::serial, [this, deliver = std::move(deliver)](const Message& item) {
        if (std::optional<results::Result> result = std::exchange(item->result, {})) {
          attempt([&] { deliver(std::move(*result)); });
        }
      }) {
  tbb::flow::make_edge(auditing_, ordering_);
  tbb::flow::make_edge(ordering_, delivering_);
  graph_->reserve_wait();
  helper_ = std::jthread([this] { graph_->wait_for_all(); });
}

void AuditQueue::add(std::size_t number, std::size_t bytes, std::function<results::Result()> complete) {
  {
    std::unique_lock lock(mutex_);
    hasRoom_.wait(lock, [&] { return bytes_ < kMostBytes; });
    bytes_ += bytes;
  }
  isAdded_[number] = 1;
  auditing_.try_put(std::make_shared<Item>(Item{number, bytes, std::move(complete)}));
}

void AuditQueue::audit(Item& item) {
  // While it waits for its own loops, an audit must not take up another that needs what it is computing.
  attempt([&] { tbb::this_task_arena::isolate([&] { item.result = std::exchange(item.complete, {})(); }); });
  const std::scoped_lock lock(mutex_);
  bytes_ -= item.bytes;
  hasRoom_.notify_all();
}

void AuditQueue::attempt(const std::function<void()>& work) {
  try {
    work();
  } catch (...) {
    const std::scoped_lock lock(mutex_);
    error_ = error_ ? error_ : std::current_exception();
  }
}

void AuditQueue::drain() {
  if (!helper_.joinable()) {
    return;
  }
  for (std::size_t number = 0; number < isAdded_.size(); ++number) {
    if (!has(number)) {
      ordering_.try_put(std::make_shared<Item>(Item{number}));
    }
  }
  graph_->release_wait();
  helper_.join();
}

void AuditQueue::finish() {
  drain();
  if (error_) {
    std::rethrow_exception(error_);
  }
}

}  // namespace pmecheck::run
