#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pmecheck::process {

/// Splits at blanks, with a shell's rules for quotes and backslashes, and expands nothing.
/// Throws InputError for a quote that is not closed or a backslash at the end.
std::vector<std::string> splitCommand(std::string_view command);

}  // namespace pmecheck::process
