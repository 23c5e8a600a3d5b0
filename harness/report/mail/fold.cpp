#include "report/mail/fold.h"

#include <algorithm>

namespace pmecheck::report {
namespace {

/// The last place at or before this one that is not inside a UTF-8 character.
std::size_t betweenCharacters(std::string_view text, std::size_t place) {
  for (int back = 0; back < 3 && (static_cast<unsigned char>(text[place]) & 0xC0U) == 0x80U; ++back) {
    --place;
  }
  return place;
}

void foldProse(std::string_view line, std::size_t columns, std::string& out) {
  const std::size_t own = std::min(line.find_first_not_of(' '), columns / 4);
  std::size_t indent = 0;
  while (indent + line.size() > columns) {
    const std::size_t blank = line.rfind(' ', columns - indent);
    const bool isAtBlank = blank != std::string_view::npos && blank > own;
    const std::size_t end = isAtBlank ? blank : betweenCharacters(line, columns - indent);
    out.append(indent, ' ').append(line.substr(0, end)) += '\n';
    line.remove_prefix(isAtBlank ? end + 1 : end);
    indent = own == 0 ? 0 : own + 2;
  }
  out.append(indent, ' ').append(line) += '\n';
}

void foldCommand(std::string_view line, std::size_t columns, std::string& out) {
  bool isQuoted = false;
  std::string_view lead = "  ";
  while (lead.size() + line.size() > columns) {
    std::size_t end = betweenCharacters(line, columns - lead.size() - 2);
    if (const std::size_t blank = line.rfind(' ', end - 1); blank != std::string_view::npos && blank > 0) {
      end = blank + 1;
    }
    for (std::size_t i = 0; i < end; ++i) {
      if (line[i] == '\\' && !isQuoted) {
        end += ++i == end ? 1 : 0;  // an escape stays with its character
      } else if (line[i] == '\'') {
        isQuoted = !isQuoted;
      }
    }
    out.append(lead).append(line.substr(0, end)).append(isQuoted ? "'\\\n" : "\\\n");
    // Blanks in front would split a word that was broken.
    const std::string_view unquoted = line[end - 1] == ' ' ? "    " : "";
    lead = isQuoted ? "'" : unquoted;
    line.remove_prefix(end);
  }
  out.append(lead).append(line) += '\n';
}

}  // namespace

std::string foldLines(std::string_view text, std::size_t columns) {
  std::string out;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (line.starts_with("$ ")) {
      foldCommand(line.substr(2), columns, out);
    } else {
      foldProse(line, columns, out);
    }
  }
  return out;
}

}  // namespace pmecheck::report
