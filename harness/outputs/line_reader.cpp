#include "outputs/line_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/filesystem/operations.hpp>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <sstream>
#include <system_error>

#include "formats/errors.h"

namespace pmecheck {
namespace {

constexpr std::size_t kLongestLine = std::size_t{1} << 20U;

[[noreturn]] void refuse(const std::string& name, std::string_view cause) {
  throw InputError(fmt::format("{}: {}", name, cause));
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
  rest_ = std::string_view(buffer_).substr(0, kept + static_cast<std::size_t>(in_->gcount()));
  if (number_ == 0 && rest_.starts_with("\x1F\x8B")) {
    refuse(name_, "is compressed; unpack it with gunzip");
  }
  if (const std::size_t zero = rest_.find('\0'); zero != std::string_view::npos) {
    number_ += 1 + static_cast<std::size_t>(std::ranges::count(rest_.substr(0, zero), lineEnd_));
    fail("is binary or UTF-16, not plain text; give the text output, saved as ASCII or UTF-8");
  }
  return rest_.size() > kept;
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

}  // namespace pmecheck
