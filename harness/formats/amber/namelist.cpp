#include "formats/amber/namelist.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace pmecheck::formats {
namespace {

class Scanner {
 public:
  Scanner(const TextFile& file, Strictness strictness)
      : isStrict_(strictness == Strictness::strict), file_(&file), rest_(file.text()) {}

  std::vector<Namelist> readAll() {
    std::vector<Namelist> lists;
    for (skip(" \t\n"); !rest_.empty(); skip(" \t\n")) {
      const bool opens = rest_.size() > 1 && (rest_[0] == '&' || rest_[0] == '$') &&
                         std::isalpha(static_cast<unsigned char>(rest_[1])) != 0;
      if (opens && !atEndWord()) {
        lists.push_back(readList());
        skip(" \t,");
        if (rest_.starts_with('&')) {
          continue;
        }
      }
      const std::size_t line = line_;
      const std::string_view text = takeUntil("\n");
      if (!lists.empty() && isStrict_) {
        checkLooseText(line, text, lists.back());
      }
    }
    return lists;
  }

 private:
  /// A stray '/' would otherwise drop every setting after it without a word.
  void checkLooseText(std::size_t line, std::string_view text, const Namelist& before) const {
    const std::size_t equals = text.substr(0, text.find_first_of("!#")).find('=');
    const std::string name = lowerCase(trimmed(text.substr(0, equals)));
    // The two listings change no result.
    if (equals == std::string_view::npos || name == "listin" || name == "listout") {
      return;
    }
    if (name == "disang" || name == "dumpave") {
      file_->fail(line, fmt::format("'{}' asks for NMR restraints, which are not implemented", text));
    }
    file_->fail(line, fmt::format("'{}' stands after the end of &{}; move it inside, or start "
                                  "the line with '!' if it is a comment",
                                  text, before.name));
  }

  std::string_view take(std::size_t length) {
    const std::string_view taken = rest_.substr(0, length);
    line_ += static_cast<std::size_t>(std::ranges::count(taken, '\n'));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string_view takeUntil(std::string_view stops) { return take(rest_.find_first_of(stops)); }

  /// Skips these characters, and comments.
  void skip(std::string_view characters) {
    take(rest_.find_first_not_of(characters));
    while (rest_.starts_with('!') || rest_.starts_with('#')) {
      takeUntil("\n");
      take(rest_.find_first_not_of(characters));
    }
  }

  [[nodiscard]] std::size_t offset() const { return file_->text().size() - rest_.size(); }

  [[nodiscard]] bool atEndWord() const {
    const std::string word = lowerCase(rest_.substr(0, 4));
    return word == "&end" || word == "$end";
  }

  Namelist readList() {
    Namelist list;
    list.line = line_;
    list.name = lowerCase(takeUntil(" \t\n,/!").substr(1));
    for (skip(" \t\n,"); !rest_.starts_with('/') && !atEndWord(); skip(" \t\n,")) {
      if (rest_.empty() || rest_.starts_with('&')) {
        file_->fail(list.line, fmt::format("&{} is not closed by '/' or &end", list.name));
      }
      list.settings.push_back(readSetting());
    }
    list.lastLine = line_;
    list.end = offset();
    take(rest_.starts_with('/') ? 1 : 4);
    return list;
  }

  Setting readSetting() {
    Setting setting;
    setting.line = line_;
    setting.name = lowerCase(takeUntil(" \t\n=,/!"));
    skip(" \t\n");
    if (!isStrict_ && !setting.name.empty() && !rest_.starts_with('=')) {
      return {};  // a further element of an array
    }
    if (setting.name.empty() || take(1) != "=") {
      file_->fail(setting.line, fmt::format("expected name=value at '{}'", setting.name));
    }
    skip(" \t\n");
    setting.offset = offset();
    if (rest_.starts_with('\'') || rest_.starts_with('"')) {
      const std::string_view quote = take(1);
      setting.value = takeUntil(quote);
      if (take(1).empty()) {
        file_->fail(setting.line, fmt::format("the quote after {}= is not closed", setting.name));
      }
    } else {
      setting.value = takeUntil(" \t\n,/!&");
    }
    setting.length = offset() - setting.offset;
    return setting;
  }

  bool isStrict_;
  const TextFile* file_;
  std::string_view rest_;
  std::size_t line_ = 0;
};

}  // namespace

std::vector<Namelist> readNamelists(const TextFile& file, Strictness strictness) {
  return Scanner(file, strictness).readAll();
}

}  // namespace pmecheck::formats
