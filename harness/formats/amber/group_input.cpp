#include "formats/amber/group_input.h"

#include <fmt/format.h>

#include <cstdlib>

#include "base/fortran.h"

namespace pmecheck::formats {
namespace {

/// "RES 1 20 25 30" gives ":1-20|:25-30|".
std::string rangesOf(const TextFile& file, std::size_t line, const std::vector<std::string_view>& words) {
  if ((words[0] != "res" && words[0] != "atom") || words.size() < 2) {
    file.fail(line, "in a group only RES and ATOM lines with numbers are implemented; use restraintmask");
  }
  const auto number = [&](std::size_t k) {
    const std::optional<int> value = parseInteger(words[std::min(k, words.size() - 1)]);
    if (!value) {
      file.fail(line, "should hold whole numbers after RES or ATOM");
    }
    return std::abs(std::int64_t{*value});
  };
  std::string mask;
  for (std::size_t k = 1; k < words.size(); k += 2) {
    mask += fmt::format("{}{}-{}|", words[0] == "res" ? ':' : '@', number(k), number(k + 1));
  }
  return mask;
}

}  // namespace

std::vector<RestraintGroup> readGroupInput(const TextFile& file, std::size_t firstLine) {
  std::vector<RestraintGroup> groups;
  bool isOpen = false;
  for (std::size_t line = firstLine; line < file.lineCount(); ++line) {
    const std::string text = lowerCase(file.line(line));
    const std::vector<std::string_view> words = wordsOf(text);
    if (words.empty()) {
      continue;
    }
    if (isOpen && words[0] == "end") {
      if (groups.back().mask.empty()) {
        file.fail(line, "ends a group that has no RES or ATOM line");
      }
      groups.back().mask.pop_back();
      isOpen = false;
    } else if (isOpen) {
      groups.back().mask += rangesOf(file, line, words);
    } else if (const std::optional<double> weight = words.size() == 1 ? parseReal(words[0]) : std::nullopt) {
      groups.push_back({*weight, {}});
      isOpen = true;
    } else if (words.size() > 1 && (words[0] == "res" || words[0] == "atom") && parseInteger(words[1])) {
      file.fail(line, "needs a line with the group's force constant before it");
    }
  }
  if (groups.empty() || isOpen) {
    file.fail("ntr=1 needs restraintmask, or groups after the namelists that are each closed by END");
  }
  return groups;
}

}  // namespace pmecheck::formats
