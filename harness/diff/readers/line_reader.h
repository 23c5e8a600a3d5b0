#pragma once

#include <cstddef>
#include <istream>
#include <memory>
#include <string>
#include <string_view>

#include "base/text_file.h"

namespace pmecheck::diff {

/// Text a line at a time, in constant memory, without byte-order mark, line ends, trailing blanks, colour
/// codes or no-break spaces. Throws InputError for text that is missing, empty or binary, or has a line of
/// more than 1 MiB.
class LineReader {
 public:
  explicit LineReader(const Path& path);
  LineReader(std::string name, const std::string& content);

  /// The view lasts until the next call.
  bool next(std::string_view& line);

  /// The first MiB. Only before the first line is read.
  [[nodiscard]] std::string_view head() const { return rest_; }
  [[nodiscard]] char lineEnd() const { return lineEnd_; }
  [[nodiscard]] const std::string& name() const { return name_; }
  /// Of the line last read, from 1.
  [[nodiscard]] std::size_t number() const { return number_; }
  /// Whether the text stopped inside the line last read.
  [[nodiscard]] bool isUnended() const { return isUnended_; }

  [[noreturn]] void fail(std::string_view cause) const;

 private:
  void start();
  bool refill();

  std::string name_;
  std::unique_ptr<std::istream> in_;
  std::string buffer_;
  std::string_view rest_;
  std::size_t number_ = 0;
  char lineEnd_ = '\n';
  bool isUnended_ = false;
};

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

}  // namespace pmecheck::diff
