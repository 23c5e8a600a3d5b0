#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pmecheck::report {

struct MailPart {
  std::string name;          ///< as the sender wrote it, so not safe as a path; empty for the mail's own text
  std::string content;       ///< without its transfer encoding, and in UTF-8 if it is text in a known charset
  std::string mediaType;     ///< in lower case, such as "text/plain"
  bool repeatsText = false;  ///< it is the HTML or other form of a plain text that is among the parts too
};

/// Every part of a mail or an mbox, in order, with those of forwarded mails in their place. What stands
/// around the parts of a multipart counts as text. Throws InputError, under this name, for what is no mail,
/// is cut short, or cannot be taken apart whole.
std::vector<MailPart> decodeMail(const std::string& name, std::string_view bytes);

struct MailHeaders {
  std::string from;
  std::vector<std::string> to;
  std::string subject;  ///< in UTF-8
};

/// A draft with CRLF line ends. Its date is in UTC and it has no Message-ID, which would name this machine.
std::string encodeMail(const MailHeaders& headers, const std::vector<MailPart>& parts);

}  // namespace pmecheck::report
