#include "triage/judge/commands.h"

#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>

#include "base/line_reader.h"

namespace pmecheck::triage {

std::string shellWord(std::string_view text) {
  constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_./:+-";
  if (!text.empty() && text.find_first_not_of(plain) == std::string_view::npos) {
    return (text.starts_with('-') ? "./" : "") + std::string(text);
  }
  return "'" + boost::replace_all_copy(std::string(text), "'", R"('\'')") + "'";
}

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
