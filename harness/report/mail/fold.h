#pragma once

#include <string>
#include <string_view>

namespace pmecheck::report {

/// Breaks lines at blanks, or else between characters, to at most so many bytes. A line that starts with
/// "$ " is a shell command: it loses that mark, and is broken with backslashes so that it can be pasted.
std::string foldLines(std::string_view text, std::size_t columns);

}  // namespace pmecheck::report
