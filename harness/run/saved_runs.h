#pragma once

#include <optional>
#include <vector>

#include "report/mail/mail.h"

namespace pmecheck::run {

struct ReportOptions {
  std::vector<Path> runs;
  std::optional<Path> html;
  std::optional<Path> junit;
  report::MailOptions mail;
};

/// `pmecheck report`: merges the runs and compares their equal cards. Returns 0 once it has written the
/// files asked for; if none was, the exit status of the verdicts.
int writeReports(const ReportOptions& options);

struct CompareOptions {
  std::vector<Path> runs;  ///< the oldest first
  std::optional<Path> html;
};

/// `pmecheck compare`. Returns the exit status of what is new in the last run.
int compare(const CompareOptions& options);

}  // namespace pmecheck::run
