#include "suite/judges.h"

#include <algorithm>
#include <memory>
#include <utility>

namespace pmecheck {

void Judges::add(std::size_t number, std::size_t bytes, std::function<Result()> complete) {
  std::unique_lock lock(adding_);
  hasRoom_.wait(lock, [&] { return bytes_ < kMostBytes; });
  while (!atWork_.empty() && atWork_.front().wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
    std::future<void> done = std::move(atWork_.front());
    atWork_.pop_front();
    done.get();
  }
  bytes_ += bytes;
  atWork_.push_back(
      std::async(std::launch::async, [this, number, bytes, complete = std::move(complete)]() mutable {
        const std::shared_ptr<void> seat(nullptr, [&](void* /*nothing*/) {
          const std::scoped_lock leaving(adding_);
          bytes_ -= bytes;
          hasRoom_.notify_all();
        });
        handOver(number, std::exchange(complete, {})());
      }));
}

void Judges::handOver(std::size_t number, Result result) {
  const std::scoped_lock lock(handingOver_);
  complete_.emplace(number, std::move(result));
  for (; complete_.contains(next_); ++next_) {
    deliver_(std::move(complete_.extract(next_).mapped()));
  }
}

void Judges::finish() {
  std::ranges::for_each(atWork_, &std::future<void>::get);
  for (auto& [number, result] : complete_) {
    deliver_(std::move(result));
  }
}

}  // namespace pmecheck
