#pragma once

#include <boost/core/noncopyable.hpp>
#include <cstddef>
#include <cstdint>
#include <fstream>
#include <string>
#include <string_view>

#include "base/text_file.h"

namespace pmecheck::inline base {

/// The one decoder of text. Gives it a line at a time, without byte-order mark, line ends or trailing blanks.
/// Throws InputError for text that is missing, empty or binary.
class LineReader : boost::noncopyable {
 public:
  /// The colour codes and no-break spaces that a terminal or a web page adds.
  enum class Markup : std::uint8_t { removed, kept };

  /// In constant memory, so a line may have at most 1 MiB.
  explicit LineReader(const Path& path);
  LineReader(std::string name, std::string content, Markup markup = Markup::removed);

  /// The view lasts until the next call.
  bool next(std::string_view& line);

  /// At least the first MiB. Only before the first line is read.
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
  void decode(std::size_t size);

  std::string name_;
  std::ifstream in_;
  std::string buffer_;
  std::string_view rest_;
  std::size_t number_ = 0;
  Markup markup_ = Markup::removed;
  char lineEnd_ = '\n';
  bool isUnended_ = false;
};

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

}  // namespace pmecheck::inline base
