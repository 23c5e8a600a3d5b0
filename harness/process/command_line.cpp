#include "process/command_line.h"

#include <fmt/format.h>

#include <utility>

#include "base/errors.h"

namespace pmecheck::process {

// wordexp() always expands, and Boost's tokenizer lets either kind of quote close the other.
std::vector<std::string> splitCommand(std::string_view command) {
  const auto isOneOf = [](char c, std::string_view set) { return set.find(c) != std::string_view::npos; };
  std::vector<std::string> words;
  bool isInWord = false;
  bool isEscaped = false;
  char quote = 0;
  for (const char c : command) {
    if (quote == 0 && !isEscaped && isOneOf(c, " \t\r\n")) {
      isInWord = false;
      continue;
    }
    std::string& word = std::exchange(isInWord, true) ? words.back() : words.emplace_back();
    if (std::exchange(isEscaped, false)) {
      word.append(quote != 0 && !isOneOf(c, "\"\\$`") ? "\\" : "").push_back(c);
    } else if (c == '\\' && quote != '\'') {
      isEscaped = true;
    } else if (quote == 0 ? isOneOf(c, "'\"") : c == quote) {
      quote = quote == 0 ? c : '\0';
    } else {
      word += c;
    }
  }
  if (quote != 0 || isEscaped) {
    throw InputError(fmt::format("the command line {} has an open quote, or ends in a backslash", command));
  }
  return words;
}

}  // namespace pmecheck::process
