#pragma once

#include <boost/filesystem/path.hpp>
#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace pmecheck::inline base {

using Path = boost::filesystem::path;

/// A text file as lines, without byte-order mark, line ends, trailing blanks or trailing blank lines.
class TextFile {
 public:
  /// Throws InputError for a file that is missing, empty, binary or larger than 4 GiB.
  static TextFile read(const Path& path);

  TextFile(std::string name, std::string_view content);

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] std::size_t lineCount() const { return starts_.size() - 1; }
  [[nodiscard]] std::string_view line(std::size_t index) const;
  /// All lines, each ended by a line feed.
  [[nodiscard]] std::string_view text() const { return text_; }
  /// XXH3-128 of text(), so the same for a copy that was saved with CRLF.
  [[nodiscard]] std::string hash() const;

  /// Throws InputError with this file's name and the line (counted from 0 here, from 1 for users).
  [[noreturn]] void fail(std::size_t lineIndex, std::string_view cause) const;
  [[noreturn]] void fail(std::string_view cause) const;

 private:
  std::string name_;
  std::string text_;
  std::vector<std::size_t> starts_;
};

/// The bytes. Throws InputError for a file that is missing or larger than 4 GiB.
std::string readFile(const Path& path);
/// XXH3-128, in hexadecimal.
std::string hashOf(std::string_view bytes);

/// These replace the file in one step, so that a reader or a crash never sees half of it.
void replaceFile(const Path& path, const std::function<void(const Path&)>& write);
void writeFile(const Path& path, std::string_view content);

std::string_view trimmed(std::string_view text);
/// What follows the label on the first line that has it, trimmed; empty if none has.
std::string_view restOfLine(std::string_view text, std::string_view label);
/// What stands between blanks and line ends.
std::vector<std::string_view> wordsOf(std::string_view text);
std::string lowerCase(std::string_view text);
/// Users' text with control characters replaced, safe to show on a terminal. Keeps line feeds.
std::string printable(std::string_view text);

}  // namespace pmecheck::inline base
