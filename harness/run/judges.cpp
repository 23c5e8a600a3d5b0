#include "run/judges.h"

#include <algorithm>
#include <utility>

namespace pmecheck::run {

void Judges::add(std::size_t number, std::size_t bytes, std::function<results::Result()> complete) {
  std::unique_lock lock(adding_);
  hasRoom_.wait(lock, [&] { return bytes_ < kMostBytes; });
  while (!atWork_.empty() && atWork_.front().wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
    std::future<void> done = std::move(atWork_.front());
    atWork_.pop_front();
    done.get();
  }
  bytes_ += bytes;
  atWork_.push_back(std::async(std::launch::async, &Judges::judge, this, number, bytes, std::move(complete)));
}

void Judges::judge(std::size_t number, std::size_t bytes, std::function<results::Result()> complete) {
  std::optional<results::Result> result;
  std::exception_ptr error;
  try {
    result = std::exchange(complete, {})();
  } catch (...) {
    error = std::current_exception();
  }
  {
    const std::scoped_lock lock(adding_);
    bytes_ -= bytes;
  }
  hasRoom_.notify_all();
  handOver(number, std::move(result));
  if (error) {
    std::rethrow_exception(error);
  }
}

void Judges::handOver(std::size_t number, std::optional<results::Result> result) {
  const std::scoped_lock lock(handingOver_);
  complete_.emplace(number, std::move(result));
  while (complete_.contains(next_)) {
    deliverNext();
  }
}

void Judges::deliverNext() {
  auto first = complete_.extract(complete_.begin());
  next_ = first.key() + 1;
  if (std::optional<results::Result>& result = first.mapped()) {
    deliver_(std::move(*result));
  }
}

void Judges::finish() {
  std::ranges::for_each(atWork_, &std::future<void>::get);
  while (!complete_.empty()) {
    deliverNext();
  }
}

}  // namespace pmecheck::run
