#include "audit/thread_pool.h"

#include <gtest/gtest.h>

#include <atomic>
#include <thread>
#include <vector>

namespace pmecheck {
namespace {

TEST(ThreadPool, KeepsItsMemoryBoundButForTwoPieces) {
  for (const auto& [bytes, most] :
       {std::pair{audit::kMostScheduledBytes / 4, 4}, {audit::kMostScheduledBytes * 4, 2}}) {
    constexpr int kCount = 100;
    std::atomic<int> completed = 0;
    std::vector<std::future<void>> all;
    for (int number = 0; number < kCount; ++number) {
      std::packaged_task<void()> task([&, number] {
        std::this_thread::sleep_for(std::chrono::microseconds(number % 7 * 100));
        ++completed;
      });
      all.push_back(task.get_future());
      audit::schedule(bytes, std::move(task));
      EXPECT_LE(number + 1 - completed, most);
    }
    std::ranges::for_each(all, &std::future<void>::get);
    EXPECT_EQ(completed, kCount);
  }
}

}  // namespace
}  // namespace pmecheck
