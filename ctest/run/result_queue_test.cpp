#include "run/result_queue.h"

#include <gmock/gmock.h>

#include <stdexcept>
#include <string>
#include <vector>

namespace pmecheck::test {
namespace {

TEST(ResultQueue, OneThatThrowsOrIsMissingLosesNoOtherResult) {
  std::vector<std::string> delivered;
  run::ResultQueue queue(4, [&](const results::Result& result) { delivered.push_back(result.caseName); });
  queue.add(3, [] { return results::Result{.caseName = "fourth"}; });
  queue.add(1, [] { return results::Result{.caseName = "second"}; });
  queue.add(0, []() -> results::Result { throw std::length_error("too long"); });
  EXPECT_THROW(queue.finish(), std::length_error);
  EXPECT_THAT(delivered, testing::ElementsAre("second", "fourth"));
}

TEST(ResultQueue, EndsWithoutBeingFinished) {
  int delivered = 0;
  {
    run::ResultQueue queue(3, [&](const results::Result& /*result*/) { ++delivered; });
    queue.add(1, [] { return results::Result{}; });
  }
  EXPECT_EQ(delivered, 1);
}

}  // namespace
}  // namespace pmecheck::test
