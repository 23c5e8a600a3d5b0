#include "diff/readers/line_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/filesystem/operations.hpp>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <span>
#include <sstream>
#include <system_error>

#include "base/errors.h"

namespace pmecheck::diff {
namespace {

constexpr std::size_t kLongestLine = std::size_t{1} << 20U;

[[noreturn]] void refuse(const std::string& name, std::string_view cause) {
  throw InputError(fmt::format("{}: {}", name, cause));
}

/// Undoes what a web page or a terminal adds, and returns the new size. A mark that the end cuts short stays.
std::size_t makePlain(std::span<char> text) {
  constexpr std::string_view noBreakSpace = "\xC2\xA0";
  std::string_view rest(text.data(), text.size());
  if (!contains(rest, noBreakSpace) && !contains(rest, "\x1B[")) {
    return text.size();
  }
  std::size_t size = 0;
  while (!rest.empty()) {
    const std::size_t end =
        rest.starts_with("\x1B[") ? rest.find_first_not_of("0123456789;", 2) : std::string_view::npos;
    if (end != std::string_view::npos && (rest[end] == 'm' || rest[end] == 'K')) {
      rest.remove_prefix(end + 1);
    } else {
      const bool isSpace = rest.starts_with(noBreakSpace);
      text[size++] = isSpace ? ' ' : rest.front();
      rest.remove_prefix(isSpace ? noBreakSpace.size() : 1);
    }
  }
  return size;
}

}  // namespace

LineReader::LineReader(const Path& path)
    : name_(path.string()),
      in_(std::make_unique<std::ifstream>(name_, std::ios::binary)),
      buffer_(kLongestLine, '\0') {
  if (!*in_) {
    refuse(name_, "cannot be read: " + std::generic_category().message(errno));
  }
  if (boost::filesystem::is_directory(path)) {
    refuse(name_, "is a folder, not a file");
  }
  start();
}

LineReader::LineReader(std::string name, const std::string& content)
    : name_(std::move(name)),
      in_(std::make_unique<std::istringstream>(content)),
      buffer_(kLongestLine, '\0') {
  start();
}

void LineReader::start() {
  refill();
  if (constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF"; rest_.starts_with(byteOrderMark)) {
    rest_.remove_prefix(byteOrderMark.size());
  }
  if (trimmed(rest_).empty() && in_->eof()) {
    refuse(name_, "is empty");
  }
  lineEnd_ = contains(rest_, "\n") ? '\n' : '\r';
}

bool LineReader::refill() {
  const std::size_t kept = rest_.size();
  if (kept == buffer_.size()) {
    ++number_;
    fail("the line is longer than the limit of 1 MiB");
  }
  if (kept > 0) {
    std::memmove(buffer_.data(), rest_.data(), kept);
  }
  in_->read(&buffer_[kept], static_cast<std::streamsize>(buffer_.size() - kept));
  if (in_->bad()) {
    refuse(name_, "cannot be read: " + std::generic_category().message(errno));
  }
  const auto added = static_cast<std::size_t>(in_->gcount());
  rest_ = {buffer_.data(), makePlain(std::span(buffer_).first(kept + added))};
  if (number_ == 0 && rest_.starts_with("\x1F\x8B")) {
    refuse(name_, "is compressed; unpack it with gunzip");
  }
  if (const std::size_t zero = rest_.find('\0'); zero != std::string_view::npos) {
    number_ += 1 + static_cast<std::size_t>(std::ranges::count(rest_.substr(0, zero), lineEnd_));
    fail("is binary or UTF-16, not plain text; give the text output, saved as ASCII or UTF-8");
  }
  return added > 0;
}

bool LineReader::next(std::string_view& line) {
  std::size_t end = rest_.find(lineEnd_);
  while (end == std::string_view::npos && refill()) {
    end = rest_.find(lineEnd_);
  }
  if (rest_.empty()) {
    return false;
  }
  isUnended_ = end == std::string_view::npos;
  line = rest_.substr(0, end);
  rest_.remove_prefix(isUnended_ ? rest_.size() : end + 1);
  while (!line.empty() && (line.back() == ' ' || line.back() == '\r' || line.back() == '\t')) {
    line.remove_suffix(1);
  }
  ++number_;
  return true;
}

void LineReader::fail(std::string_view cause) const { refuse(fmt::format("{}:{}", name_, number_), cause); }

}  // namespace pmecheck::diff
