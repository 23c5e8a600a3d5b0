#pragma once

#include <boost/core/noncopyable.hpp>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/line_reader.h"
#include "report/mail/pattern.h"

// Undoes what mail, web pages, terminals and build services do to a log.

namespace pmecheck::triage {

using report::Pattern;
using Lines = std::span<const std::string_view>;

/// Stands for the start or end of a block of code in Markdown.
inline constexpr std::string_view kFence = "```";

/// PowerShell saves a program's output as UTF-16, with a byte-order mark. Other bytes stay as they are.
std::string fromUtf16(std::string bytes);

/// Drops the zero bytes that a crashed node leaves in a text. Binary files keep theirs, and are refused for
/// them.
bool dropZeros(std::string& text);

/// The line without the time or step that a build service puts before it.
std::string_view unstamped(std::string_view line);

/// Throws InputError if the line is a mail's header that announces encoded text.
void refuseEncodedMail(const LineReader& lines, std::string_view line);

/// A log's lines without quoting, stamps, colours, indentation and GROMACS's progress messages.
class PastedText : boost::noncopyable {
 public:
  /// Throws InputError for bytes that are no text.
  PastedText(const std::string& name, std::string text);

  [[nodiscard]] Lines lines() const { return lines_; }

 private:
  std::string text_;
  std::vector<std::string_view> lines_;
};

/// So many lines from `first` on, or all that are left, as one: a mail program may have wrapped it.
std::string unwrapped(Lines lines, std::size_t first, std::size_t count);

/// What follows a part of the text.
inline std::string_view after(std::string_view part, std::string_view text) {
  return {part.end(), text.end()};
}

}  // namespace pmecheck::triage
