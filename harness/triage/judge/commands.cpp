#include "triage/judge/commands.h"

#include <fmt/format.h>

#include "base/line_reader.h"

namespace pmecheck::triage {

std::string rerunCommand(const TestRun& test, std::string_view options) {
  std::string pattern;
  for (const char c : test.ctestName) {
    pattern.append(contains(R"(\^$.|?*+()[])", {&c, 1}) ? "\\" : "").push_back(c);
  }
  const bool hasCase = test.isGtest && test.name != test.ctestName;
  const std::string others = hasCase ? "" : " --rerun-failed";
  const std::string selection = pattern.empty() ? others : " -R " + shellWord("^" + pattern + "$");
  return fmt::format("`{}ctest{}{}{} --output-on-failure`",
                     hasCase ? "GTEST_FILTER=" + shellWord(test.name) + " " : "", selection,
                     options.empty() ? "" : " ", options);
}

}  // namespace pmecheck::triage
