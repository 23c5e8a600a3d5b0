#include "triage/judge/common_words.h"

#include <algorithm>
#include <set>

namespace pmecheck::triage {
namespace {

/// Fewer have words in common by chance.
constexpr std::size_t kSmallestGroup = 3;

constexpr bool isCapital(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool isSmall(char c) { return c >= 'a' && c <= 'z'; }

}  // namespace

std::vector<std::string_view> wordsOfName(std::string_view name) {
  constexpr std::string_view openCl = "OpenCL";
  std::vector<std::string_view> words;
  for (std::size_t start = 0, end = 1; start < name.size(); start = end++) {
    const auto at = [&](std::size_t i) { return i < name.size() ? name[i] : '\0'; };
    if (name.substr(start).starts_with(openCl)) {
      end = start + openCl.size();
    } else if (isCapital(name[start]) && isCapital(at(end))) {
      while (isCapital(at(end)) && !isSmall(at(end + 1))) {
        ++end;
      }
    } else {
      while ((isCapital(name[start]) || isSmall(name[start])) && isSmall(at(end))) {
        ++end;
      }
    }
    if (end - start > 1) {
      words.push_back(name.substr(start, end - start));
    }
  }
  return words;
}

std::vector<std::string> commonWords(std::span<const TriageResult> group, const Triage& triage) {
  if (group.size() < kSmallestGroup || triage.wordsOfPasses.empty()) {
    return {};
  }
  std::vector<std::string> common;
  std::set<std::string_view> seen;
  for (const std::string_view word : wordsOfName(std::string_view(group.front().name).substr(0, 200))) {
    if (!triage.wordsOfPasses.contains(std::string(word)) && seen.insert(word).second) {
      common.emplace_back(word);
    }
  }
  for (const TriageResult& result : group) {
    const std::vector<std::string_view> words = wordsOfName(result.name);
    std::erase_if(common,
                  [&](const std::string& word) { return std::ranges::find(words, word) == words.end(); });
  }
  return common;
}

}  // namespace pmecheck::triage
