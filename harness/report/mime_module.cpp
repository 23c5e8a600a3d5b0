#include <Poco/Net/MailMessage.h>
#include <Poco/Net/MailRecipient.h>
#include <Poco/Net/StringPartSource.h>

#include <sstream>

#include "report/mail.h"

void pmecheckEncodeMail(const pmecheck::Mail& mail, const std::vector<std::string>& to,
                        std::string& encoded) {
  using namespace Poco::Net;
  constexpr const char* plainText = "text/plain; charset=utf-8";
  MailMessage message;
  message.setSubject(MailMessage::encodeWord(mail.subject));
  for (const std::string& address : to) {
    message.addRecipient({MailRecipient::PRIMARY_RECIPIENT, address});
  }
  message.set("X-Unsent", "1");  // mail clients then open it as a draft
  // NOLINTBEGIN(cppcoreguidelines-owning-memory): the message owns its parts
  message.addContent(new StringPartSource(mail.body, plainText));
  for (const pmecheck::Attachment& file : mail.attachments) {
    message.addAttachment(
        file.name,
        new StringPartSource(file.content, file.name.ends_with(".json") ? "application/json" : plainText,
                             file.name));
  }
  // NOLINTEND(cppcoreguidelines-owning-memory)
  std::ostringstream stream;
  message.write(stream);
  encoded = std::move(stream).str();
}
