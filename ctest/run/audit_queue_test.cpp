#include "run/audit_queue.h"

#include <gmock/gmock.h>
#include <tbb/global_control.h>

#include <atomic>
#include <stdexcept>
#include <string>
#include <vector>

namespace pmecheck::test {
namespace {

TEST(AuditQueue, OneThatThrowsOrIsMissingLosesNoOtherResult) {
  std::vector<std::string> delivered;
  run::AuditQueue queue(4, [&](const results::Result& result) { delivered.push_back(result.caseName); });
  queue.add(3, 1, [] { return results::Result{.caseName = "fourth"}; });
  queue.add(1, 1, [] { return results::Result{.caseName = "second"}; });
  queue.add(0, 1, []() -> results::Result { throw std::length_error("too long"); });
  EXPECT_THROW(queue.finish(), std::length_error);
  EXPECT_THAT(delivered, testing::ElementsAre("second", "fourth"));
}

TEST(AuditQueue, KeepsItsOrderAndItsMemoryBoundEvenOnOneCore) {
  constexpr int kCount = 200;
  for (const std::size_t cores : {1, 8}) {
    const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, cores);
    int delivered = 0;
    std::atomic<int> completed = 0;
    run::AuditQueue queue(kCount,
                          [&](const results::Result& result) { EXPECT_EQ(result.stepsRun, delivered++); });
    for (int number = 0; number < kCount; ++number) {
      queue.add(number, run::AuditQueue::kMostBytes / 4, [&, number] {
        std::this_thread::sleep_for(std::chrono::microseconds(number % 7 * 100));
        ++completed;
        return results::Result{.stepsRun = number};
      });
      EXPECT_LE(number + 1 - completed, 4);
    }
    queue.finish();
    EXPECT_EQ(delivered, kCount);
  }
}

}  // namespace
}  // namespace pmecheck::test
