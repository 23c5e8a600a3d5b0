#include "report/mail/pattern.h"

#include <glib.h>

#include "base/errors.h"

namespace pmecheck::report {

Pattern::Pattern(const std::string& expression)
    // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): flags
    : compiled_(g_regex_new(expression.c_str(),
                            static_cast<GRegexCompileFlags>(G_REGEX_RAW | G_REGEX_MULTILINE), {}, nullptr),
                g_regex_unref) {
  if (!compiled_) {
    throw RunError("this GLib cannot compile the regular expression " + expression);
  }
}

std::optional<Pattern::Groups> Pattern::find(std::string_view text) const {
  GMatchInfo* match = nullptr;
  const char* const bytes = std::to_address(text.begin());
  const bool isFound = !text.empty() && g_regex_match_full(compiled_.get(), bytes, std::ssize(text), 0, {},
                                                           &match, nullptr) != FALSE;
  const std::unique_ptr<GMatchInfo, void (*)(GMatchInfo*)> owner(match, g_match_info_free);
  if (!isFound) {
    return std::nullopt;
  }
  Groups groups(g_regex_get_capture_count(compiled_.get()) + 1);
  for (int group = 0; group < g_match_info_get_match_count(match); ++group) {
    int start = -1;
    int end = -1;
    g_match_info_fetch_pos(match, group, &start, &end);
    groups[group] = start < 0 ? std::string_view() : text.substr(start, end - start);
  }
  return groups;
}

bool Pattern::isIn(const std::string& text) const {
  return g_regex_match_full(compiled_.get(), text.data(), std::ssize(text), 0, {}, nullptr, nullptr) != FALSE;
}

std::string Pattern::replace(const std::string& text,
                             const std::function<std::string(const std::string&)>& with) const {
  GMatchInfo* match = nullptr;
  GError* error = nullptr;
  g_regex_match_full(compiled_.get(), text.data(), std::ssize(text), 0, {}, &match, &error);
  const std::unique_ptr<GMatchInfo, void (*)(GMatchInfo*)> owner(match, g_match_info_free);
  std::string out;
  int done = 0;
  for (; error == nullptr && g_match_info_matches(match) != FALSE; g_match_info_next(match, &error)) {
    int start = 0;
    int end = 0;
    g_match_info_fetch_pos(match, 0, &start, &end);
    out.append(text, done, start - done).append(with(text.substr(start, end - start)));
    done = end;
  }
  if (error != nullptr) {
    g_error_free(error);
    throw RunError(
        "a line is too intricate to be searched for names; leave its file out, or use --keep-names");
  }
  return out.append(text, done);
}

}  // namespace pmecheck::report
