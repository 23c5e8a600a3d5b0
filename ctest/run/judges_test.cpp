#include "run/judges.h"

#include <gmock/gmock.h>

#include <stdexcept>
#include <string>
#include <vector>

namespace pmecheck::test {
namespace {

TEST(Judges, OneThatThrowsLosesNoOtherResult) {
  std::vector<std::string> delivered;
  {
    run::Judges judges([&](const results::Result& result) { delivered.push_back(result.caseName); });
    judges.add(2, 1, [] { return results::Result{.caseName = "third"}; });
    judges.add(1, 1, [] { return results::Result{.caseName = "second"}; });
    judges.add(0, 1, []() -> results::Result { throw std::length_error("too long"); });
    EXPECT_THROW(judges.finish(), std::length_error);
  }
  EXPECT_THAT(delivered, testing::ElementsAre("second", "third"));
}

}  // namespace
}  // namespace pmecheck::test
