#pragma once

#include <functional>
#include <memory>
#include <string>

struct _GRegex;  // NOLINT(bugprone-reserved-identifier, readability-identifier-naming): GLib's name

namespace pmecheck::report {

/// A regular expression in PCRE's syntax, on bytes, whose ^ and $ stand for the ends of lines. std::regex
/// cannot look behind, and would recurse once for each character of a long word.
class Pattern {
 public:
  explicit Pattern(const std::string& expression);

  [[nodiscard]] bool isIn(const std::string& text) const;
  /// Throws RunError rather than leave a part of the text unsearched.
  [[nodiscard]] std::string replace(const std::string& text,
                                    const std::function<std::string(const std::string&)>& with) const;

 private:
  std::shared_ptr<_GRegex> compiled_;
};

}  // namespace pmecheck::report
