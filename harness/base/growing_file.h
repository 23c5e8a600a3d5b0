#pragma once

#include <fmt/format.h>

#include <cerrno>
#include <fstream>
#include <system_error>

#include "base/errors.h"
#include "base/text_file.h"

namespace pmecheck::inline base {

/// A file that grows as a run goes on.
class GrowingFile {
 public:
  explicit GrowingFile(const Path& path) : name_(path.string()), out_(name_) { write(""); }

  void write(std::string_view text) {
    if (!(out_ << text << std::flush)) {
      throw RunError(fmt::format("{}: cannot be written: {}", name_, std::generic_category().message(errno)));
    }
  }

 private:
  std::string name_;
  std::ofstream out_;
};

}  // namespace pmecheck::inline base
