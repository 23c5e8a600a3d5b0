#include "base/line_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/filesystem/operations.hpp>
#include <cerrno>
#include <cstring>
#include <span>
#include <system_error>

#include "base/errors.h"

namespace pmecheck::inline base {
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

LineReader::LineReader(const Path& path) : name_(path.string()), in_(name_, std::ios::binary) {
  if (!in_) {
    refuse(name_, "cannot be read: " + std::generic_category().message(errno));
  }
  if (boost::filesystem::is_directory(path)) {
    refuse(name_, "is a folder, not a file");
  }
  buffer_.resize(kLongestLine);
  refill();
  start();
}

LineReader::LineReader(std::string name, std::string content, Markup markup)
    : name_(std::move(name)), buffer_(std::move(content)), markup_(markup) {
  in_.setstate(std::ios::eofbit);
  decode(buffer_.size());
  start();
}

void LineReader::start() {
  if (constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF"; rest_.starts_with(byteOrderMark)) {
    rest_.remove_prefix(byteOrderMark.size());
  }
  if (trimmed(rest_).empty() && in_.eof()) {
    refuse(name_, "is empty");
  }
  lineEnd_ = contains(rest_, "\n") ? '\n' : '\r';
}

bool LineReader::refill() {
  if (in_.eof()) {
    return false;
  }
  const std::size_t kept = rest_.size();
  if (kept == buffer_.size()) {
    ++number_;
    fail("the line is longer than the limit of 1 MiB");
  }
  if (kept > 0) {
    std::memmove(buffer_.data(), rest_.data(), kept);
  }
  if (in_.read(&buffer_[kept], static_cast<std::streamsize>(buffer_.size() - kept)).bad()) {
    refuse(name_, "cannot be read: " + std::generic_category().message(errno));
  }
  decode(kept + static_cast<std::size_t>(in_.gcount()));
  return true;
}

void LineReader::decode(std::size_t size) {
  rest_ = {buffer_.data(), markup_ == Markup::kept ? size : makePlain(std::span(buffer_).first(size))};
  const std::size_t zero = rest_.find('\0');
  if (zero == std::string_view::npos) {
    return;
  }
  if (number_ == 0 && rest_.starts_with("\x1F\x8B")) {
    refuse(name_, "is compressed; unpack it with gunzip");
  }
  if (number_ == 0 && rest_.starts_with("CDF")) {
    refuse(name_, "is a NetCDF file, where text is expected");
  }
  number_ += 1 + static_cast<std::size_t>(std::ranges::count(rest_.substr(0, zero), lineEnd_));
  fail("is binary or UTF-16, not plain text; save it as ASCII or UTF-8");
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

}  // namespace pmecheck::inline base
