#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/text_file.h"
#include "report/mail/mime.h"

namespace pmecheck::report {

struct Attachment {
  std::string name;
  std::string content;
  bool mayBeCut = false;  ///< its first lines are of use without the rest
};

struct Mail {
  std::string subject;
  /// Lines of any length. One that starts with "$ " is a command, and is folded so that it still runs.
  std::string body;
  std::vector<Attachment> attachments;  ///< the most wanted first
  std::vector<std::string> hosts;       ///< to replace besides those that the text gives away
  std::set<std::string> testNames;      ///< of cases, builds, tests and their files, which stay in paths
  /// What a receiver would conclude from these parts. Replacing names must not change it.
  std::function<std::string(const std::vector<MailPart>&)> verdictsOf;
};

struct MailOptions {
  std::optional<Path> file;
  std::optional<std::string> from;
  std::vector<std::string> to;
  double limit = 500;  ///< kB, of the whole file
  bool keepsNames = false;
};

/// Writes an .eml: names replaced, the body within 72 columns, and as many attachments as fit, with a
/// note on the rest. Sends nothing, and returns the lines that tell the user how to. Does nothing without
/// a file. Throws InputError for a bad address, and RunError.
std::string writeMail(const Mail& mail, const MailOptions& options);

}  // namespace pmecheck::report
