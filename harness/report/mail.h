#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/text_file.h"

namespace pmecheck {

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
  std::vector<std::string> hosts;       ///< to replace besides this machine's own name
};

struct MailOptions {
  std::optional<Path> file;
  std::vector<std::string> to;
  double limit = 500;  ///< kB, of the whole file
  bool keepsNames = false;
};

/// Writes an .eml: names replaced, the body within 72 columns, and as many attachments as fit, with a
/// note on the rest. Sends nothing, and returns the lines that tell the user how to. Does nothing without
/// a file. Throws InputError for a bad address, and RunError.
std::string writeMail(Mail mail, const MailOptions& options);

}  // namespace pmecheck

/// In the module mime.so, which is loaded only when a mail is written.
extern "C" void pmecheckEncodeMail(const pmecheck::Mail& mail, const std::vector<std::string>& to,
                                   std::string& encoded);
