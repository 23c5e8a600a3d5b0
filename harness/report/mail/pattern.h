#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

struct _GRegex;  // NOLINT(bugprone-reserved-identifier, readability-identifier-naming): GLib's name

namespace pmecheck::report {

/// A regular expression in PCRE's syntax, on bytes, whose ^ and $ stand for the ends of lines. std::regex
/// cannot look behind, and would recurse once for each character of a long word.
class Pattern {
 public:
  explicit Pattern(const std::string& expression);

  /// The whole match and then each group, as parts of the text. A group that took no part is empty.
  using Groups = std::vector<std::string_view>;

  /// Of the first match.
  [[nodiscard]] std::optional<Groups> find(std::string_view text) const;
  [[nodiscard]] bool isIn(const std::string& text) const;
  /// Throws RunError rather than leave a part of the text unsearched.
  [[nodiscard]] std::string replace(const std::string& text,
                                    const std::function<std::string(const std::string&)>& with) const;

 private:
  std::shared_ptr<_GRegex> compiled_;
};

}  // namespace pmecheck::report
