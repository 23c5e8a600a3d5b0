#include <Poco/Net/MailMessage.h>
#include <Poco/Net/MailRecipient.h>
#include <Poco/Net/PartHandler.h>
#include <Poco/Net/StringPartSource.h>
#include <Poco/StreamCopier.h>

#include <sstream>

#include "report/mail/mail.h"

namespace {

class Collector final : public Poco::Net::PartHandler {
 public:
  explicit Collector(std::vector<pmecheck::report::Attachment>& parts) : parts_(&parts) {}

  void handlePart(const Poco::Net::MessageHeader& header, std::istream& stream) override {
    std::string disposition;
    Poco::Net::NameValueCollection parameters;
    Poco::Net::MessageHeader::splitParameters(header.get("Content-Disposition", ""), disposition, parameters);
    parts_->push_back({parameters.get("filename", "")});
    Poco::StreamCopier::copyToString(stream, parts_->back().content);
  }

 private:
  std::vector<pmecheck::report::Attachment>* parts_;
};

}  // namespace

bool pmecheckDecodeMail(const std::string& encoded, std::vector<pmecheck::report::Attachment>& parts) {
  try {
    std::istringstream stream(encoded);
    Collector collector(parts);
    Poco::Net::MailMessage().read(stream, collector);
    return !parts.empty();
  } catch (const Poco::Exception&) {
    return false;
  }
}

void pmecheckEncodeMail(const pmecheck::report::Mail& mail, const std::vector<std::string>& to,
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
  for (const pmecheck::report::Attachment& file : mail.attachments) {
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
