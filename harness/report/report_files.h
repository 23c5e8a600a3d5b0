#pragma once

#include <optional>

#include "base/text_file.h"

namespace pmecheck::report {

struct ReportFiles {
  std::optional<Path> html;
  std::optional<Path> junit;
  std::optional<Path> mail;
};

/// Throws InputError unless each can be written with no loss but that of an earlier report of its own kind.
void checkWritable(const ReportFiles& files);

}  // namespace pmecheck::report
