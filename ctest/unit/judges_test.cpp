#include "suite/judges.h"

#include <gmock/gmock.h>

#include <stdexcept>
#include <string>
#include <vector>

namespace pmecheck::test {
namespace {

TEST(Judges, OneThatThrowsLosesNoOtherResult) {
  std::vector<std::string> delivered;
  {
    Judges judges([&](const Result& result) { delivered.push_back(result.caseName); });
    judges.add(2, 1, [] { return Result{.caseName = "third"}; });
    judges.add(1, 1, [] { return Result{.caseName = "second"}; });
    judges.add(0, 1, []() -> Result { throw std::length_error("too long"); });
    EXPECT_THROW(judges.finish(), std::length_error);
  }
  EXPECT_THAT(delivered, testing::ElementsAre("second", "third"));
}

}  // namespace
}  // namespace pmecheck::test
