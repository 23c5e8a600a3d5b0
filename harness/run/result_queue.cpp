#include "run/result_queue.h"

#include <algorithm>

namespace pmecheck::run {
namespace {

/// One that throws loses no other.
void deliverAll(std::vector<std::future<ResultQueue::Completion>> all,
                const std::function<void(results::Result)>& deliver) {
  std::exception_ptr error;
  for (std::future<ResultQueue::Completion>& next : all) {
    try {
      deliver(next.get()());
    } catch (const std::future_error&) {  // NOLINT(bugprone-empty-catch): that number was never added
    } catch (...) {
      error = error ? error : std::current_exception();
    }
  }
  if (error) {
    std::rethrow_exception(error);
  }
}

}  // namespace

ResultQueue::ResultQueue(std::size_t count, std::function<void(results::Result)> deliver)
    : isAdded_(count), promised_(count) {
  std::vector<std::future<Completion>> all(count);
  std::ranges::transform(promised_, all.begin(), &std::promise<Completion>::get_future);
  delivering_ = std::async(std::launch::async, deliverAll, std::move(all), std::move(deliver));
}

void ResultQueue::add(std::size_t number, Completion complete) {
  isAdded_[number] = 1;
  promised_[number].set_value(std::move(complete));
}

void ResultQueue::finish() {
  promised_.clear();
  delivering_.get();
}

}  // namespace pmecheck::run
