#include "base/text_file.h"

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>
#include <boost/filesystem/operations.hpp>
#include <cctype>
#include <cerrno>
#include <cstdint>
#include <fstream>
#include <system_error>

#include "base/errors.h"
#include "base/line_reader.h"

namespace pmecheck::inline base {
namespace {

namespace fs = boost::filesystem;

constexpr std::string_view kBlanks = " \t\r\n";
constexpr std::uintmax_t kLargestFile = std::uintmax_t{4} << 30U;

std::string_view withoutTrailingBlanks(std::string_view text) {
  return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

std::string lastSystemError() { return std::generic_category().message(errno); }

}  // namespace

std::string readFile(const Path& path) {
  std::ifstream in(path.string(), std::ios::binary);
  if (!in) {
    throw InputError(fmt::format("{}: cannot be read: {}", path.string(), lastSystemError()));
  }
  if (!fs::is_regular_file(path)) {
    throw InputError(fmt::format("{}: is not a regular file", path.string()));
  }
  const std::uintmax_t size = fs::file_size(path);
  if (size > kLargestFile) {
    throw InputError(fmt::format("{}: is larger than the limit of 4 GiB", path.string()));
  }
  std::string content(size, '\0');
  if (!in.read(content.data(), static_cast<std::streamsize>(size))) {
    throw InputError(fmt::format("{}: cannot be read: {}", path.string(), lastSystemError()));
  }
  return content;
}

std::string hashOf(std::string_view bytes) {
  const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
  return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

TextFile TextFile::read(const Path& path) { return {path.string(), readFile(path)}; }

TextFile::TextFile(std::string name, std::string_view content) : name_(std::move(name)), starts_{0} {
  // References store the hash of the text, which would change if its markup were removed.
  LineReader lines(name_, std::string(withoutTrailingBlanks(content)), LineReader::Markup::kept);
  text_.reserve(content.size() + 1);
  for (std::string_view line; lines.next(line);) {
    text_.append(line).push_back('\n');
    starts_.push_back(text_.size());
  }
}

std::string_view TextFile::line(std::size_t index) const {
  return text().substr(starts_.at(index), starts_.at(index + 1) - starts_[index] - 1);
}

std::string TextFile::hash() const { return hashOf(text_); }

void TextFile::fail(std::size_t lineIndex, std::string_view cause) const {
  throw InputError(fmt::format("{}:{}: {}", name_, lineIndex + 1, cause));
}

void TextFile::fail(std::string_view cause) const { throw InputError(fmt::format("{}: {}", name_, cause)); }

void replaceFile(const Path& path, const std::function<void(const Path&)>& write) {
  // Renaming over /dev/null or a link would replace the thing itself.
  if (fs::is_symlink(path) || fs::is_other(path)) {
    write(path);
    return;
  }
  const Path draft = path.string() + fs::unique_path(".%%%%%%%%").string();
  try {
    write(draft);
    fs::rename(draft, path);
  } catch (...) {
    boost::system::error_code ignored;
    fs::remove(draft, ignored);
    throw;
  }
}

void writeFile(const Path& path, std::string_view content) {
  replaceFile(path, [&](const Path& draft) {
    std::ofstream out(draft.string(), std::ios::binary);
    out << content;
    out.close();
    if (!out) {
      throw RunError(fmt::format("{}: cannot be written: {}", path.string(), lastSystemError()));
    }
  });
}

std::string_view restOfLine(std::string_view text, std::string_view label) {
  const std::size_t at = text.find(label);
  const std::string_view rest = at == std::string_view::npos ? "" : text.substr(at + label.size());
  return trimmed(rest.substr(0, rest.find_first_of("\r\n")));
}

std::string_view trimmed(std::string_view text) {
  text = withoutTrailingBlanks(text);
  return text.substr(std::min(text.find_first_not_of(kBlanks), text.size()));
}

std::vector<std::string_view> wordsOf(std::string_view text) {
  const auto isBlank = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); };
  std::vector<std::string_view> words;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view word(rest.begin(), std::ranges::find_if(rest, isBlank));
    if (!word.empty()) {
      words.push_back(word);
    }
    rest.remove_prefix(std::min(word.size() + 1, rest.size()));
  }
  return words;
}

std::string lowerCase(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(),
                         [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
  return lower;
}

std::string printable(std::string_view text) {
  std::string safe(text);
  std::ranges::replace_if(safe, [](unsigned char c) { return c != '\n' && std::iscntrl(c) != 0; }, '?');
  return safe;
}

}  // namespace pmecheck::inline base
