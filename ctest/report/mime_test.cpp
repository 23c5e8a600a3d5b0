#include "report/mail/mime.h"

#include <fmt/format.h>

#include "base/errors.h"
#include "support/files.h"

namespace pmecheck::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> partsOf(const std::string& mail) {
  std::vector<std::string> parts;
  for (const report::MailPart& part : report::decodeMail("m.eml", mail)) {
    parts.push_back(
        fmt::format("{}{}|{}", part.repeatsText ? "again " : "", part.name, trimmed(part.content)));
  }
  return parts;
}

std::string multipart(const std::string& kind, const std::vector<std::string>& parts) {
  std::string text = fmt::format("Content-Type: multipart/{0}; boundary={0}\n\n", kind);
  for (const std::string& part : parts) {
    text += fmt::format("--{}\n{}\n", kind, part);
  }
  return text + fmt::format("--{}--\n", kind);
}

TEST(Mime, ASinglePartIsReadInAnyEncodingAndCharset) {
  for (const char* const mail :
       {"Subject: a\n\n1 Å", "\xEF\xBB\xBFSubject: a\r\n\r\n1 Å\r\n",
        "Content-Type: text/plain; charset=latin1\nContent-Transfer-Encoding: Quoted-Printable\n\n1 =\n=C5",
        "Content-Type: text/plain; charset=utf-16le\nContent-Transfer-Encoding: base64\n\nMQAgAMUA\n",
        "Content-Type: text/plain; charset=us-ascii\n\n1 Å", "Content-Type: text/plain; charset=none\n\n1 Å",
        "Content-Type: text/plain; format=flowed\n\n 1 \nÅ"}) {
    EXPECT_THAT(partsOf(mail), ElementsAre("|1 Å")) << mail;
  }
}

TEST(Mime, NothingInAForwardedMailOrAroundThePartsIsDropped) {
  const std::string inner = multipart(
      "related", {"\ninner", "Content-Disposition: attachment; filename*=utf-8''%C3%A9.dif\n\ndif"});
  const std::string mail =
      multipart("mixed", {multipart("alternative", {"\ntext", "Content-Type: text/html\n\n<p>text"}),
                          "Content-Type: message/rfc822\n\nSubject: b\n" + inner,
                          "Content-Type: application/octet-stream; name=old.eml\n\nSubject: c\n\nold",
                          "Content-Type: text/plain; name=\"=?utf-8?q?a=20b?=\"\n\nlog"}) +
      "footer\n";
  EXPECT_THAT(partsOf(mail),
              ElementsAre("|text", "again |<p>text", "|inner", "é.dif|dif", "|old", "a b|log", "|footer"));
  EXPECT_THAT(partsOf("From a Mon Jan  4 10:00:00 2027\nSubject: a\n\none\n\n"
                      "From b Mon Jan  4 11:00:00 2027\nSubject: b\n\ntwo\n"),
              ElementsAre("|one", "|two"));
}

TEST(Mime, WhatCannotBeReadWholeIsRefused) {
  const std::string whole = multipart("mixed", {"\ntext", "Content-Type: text/plain; name=a.log\n\nlog"});
  std::string deep = "\ntext";
  for (int level = 0; level < 3000; ++level) {
    deep.insert(0, "Content-Type: message/rfc822\n\n");
  }
  for (const std::string& mail :
       {whole.substr(0, whole.rfind("g\n--")), std::string("no mail at all\n"), deep}) {
    EXPECT_THAT([&] { partsOf(mail); }, testing::ThrowsMessage<InputError>(HasSubstr("m.eml: is ")))
        << mail.substr(0, 200);
  }
}

TEST(Mime, AttachmentsComeBackByteForByte) {
  const std::string bytes("a\nb\r\n\0\xFF--", 9);
  const std::string mail = report::encodeMail({"a@example.org", {}, "Å"},
                                              {{"", "text\n", "text/plain"}, {"a.log", bytes, "text/plain"}});
  EXPECT_EQ(report::decodeMail("m.eml", mail).at(1).content, bytes);
}

}  // namespace
}  // namespace pmecheck::test
