#include "report/mail/mail.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "base/errors.h"
#include "report/mail/fold.h"
#include "report/mail/redactor.h"
#include "results/text.h"

namespace pmecheck::report {
namespace {

constexpr std::size_t kColumns = 72;
/// Base64 with its line ends, and a part's headers.
constexpr double kGrowth = 4.0 / 3 * 74 / 72;
constexpr std::size_t kPartBytes = 250;
/// For the note on what was left out.
constexpr std::size_t kNoteBytes = 2500;
constexpr std::size_t kLongestName = 120;

std::string encode(const Mail& mail, const MailOptions& options) {
  std::vector<MailPart> parts{{"", foldLines(printable(mail.body), kColumns), "text/plain"}};
  for (const Attachment& file : mail.attachments) {
    parts.push_back(
        {file.name, file.content, file.name.ends_with(".json") ? "application/json" : "text/plain"});
  }
  return encodeMail({"sender@pmecheck.invalid", options.to, mail.subject}, parts);
}

void checkAddress(const std::string& address) {
  const auto isPlain = [](unsigned char c) {
    return std::isgraph(c) != 0 &&
           std::string_view(R"(<>()[],;:"\)").find(static_cast<char>(c)) == std::string::npos;
  };
  if (!std::ranges::all_of(address, isPlain) || std::ranges::count(address, '@') != 1 ||
      address.starts_with('@') || address.ends_with('@')) {
    throw InputError(fmt::format("--to takes a bare address such as list@example.org, not '{}'",
                                 results::oneLine(address)));
  }
}

/// Whole lines only.
void cut(std::string& text, std::size_t bytes) {
  if (text.size() > bytes) {
    text.resize(text.rfind('\n', bytes - 1) + 1);
  }
}

/// One that no mail client takes for a path, or for a header's syntax.
std::string fileName(std::string name) {
  std::ranges::replace_if(
      name, [](unsigned char c) { return std::isalnum(c) == 0 && c != '.' && c != '-'; }, '_');
  return name.substr(name.size() - std::min(name.size(), kLongestName));
}

/// Returns what was left out. One that may be cut takes up to half of the room.
std::vector<std::string> attach(std::vector<Attachment> files, std::size_t room, const Redactor& redact,
                                Mail& mail) {
  std::vector<std::string> leftOut;
  for (Attachment& file : files) {
    file.name = fileName(redact(file.name));
    const std::size_t heading = kPartBytes + 2 * file.name.size();
    const auto fits = static_cast<std::size_t>(static_cast<double>(room - std::min(room, heading)) / kGrowth);
    const std::size_t size = file.content.size();
    if (file.mayBeCut) {
      cut(file.content, fits / 2 + 1);
    }
    const bool isCut = file.content.size() < size;
    if (file.content.size() <= 2 * fits) {
      file.content = redact(std::move(file.content));
    }
    if (room < heading || file.content.size() > fits || (isCut && file.content.empty())) {
      leftOut.push_back(fmt::format("{} ({} kB)", file.name, size / 1000 + 1));
      continue;
    }
    if (isCut) {
      leftOut.push_back(fmt::format("the end of {} ({} kB in all)", file.name, size / 1000 + 1));
    }
    room -= heading + static_cast<std::size_t>(static_cast<double>(file.content.size()) * kGrowth);
    mail.attachments.push_back(std::move(file));
  }
  return leftOut;
}

}  // namespace

std::vector<MailPart> readMail(const Path& path) {
  return lowerCase(path.extension().string()) == ".eml" ? decodeMail(path.string(), readFile(path))
                                                        : std::vector<MailPart>{};
}

std::string writeMail(Mail mail, const MailOptions& options) {
  if (!options.file) {
    return {};
  }
  std::ranges::for_each(options.to, checkAddress);
  const Redactor redact = options.keepsNames ? Redactor() : Redactor::forThisMachine(mail.hosts);
  const auto limit = static_cast<std::size_t>(options.limit * 1000);
  std::vector<Attachment> files = std::exchange(mail.attachments, {});
  mail.subject = results::oneLine(redact(mail.subject));
  mail.body = redact(mail.body);
  // Quoted-printable can triple it.
  const std::size_t bodyBytes = mail.body.size();
  cut(mail.body, limit / 5);
  const bool isBodyCut = mail.body.size() < bodyBytes;

  const std::size_t used = encode(mail, options).size() + kNoteBytes;
  std::vector<std::string> leftOut = attach(std::move(files), limit - std::min(limit, used), redact, mail);
  if (isBodyCut) {
    leftOut.insert(leftOut.begin(), "the end of this text");
  }
  if (!leftOut.empty()) {
    mail.body += fmt::format("\nLeft out to stay within {:g} kB: {}.\n", options.limit,
                             results::listSome(leftOut, 10));
  }
  if (!options.keepsNames) {
    mail.body +=
        "\nUser and host names, home folders, addresses and serial numbers are replaced, and UUIDs "
        "shortened.\n";
  }
  const std::string encoded = encode(mail, options);
  writeFile(*options.file, encoded);
  const std::string file = results::oneLine(results::shellWord(options.file->string()));
  return fmt::format("Wrote {} ({} kB). Nothing was sent. Read it, then open it in a mail client{}\n", file,
                     encoded.size() / 1000 + 1,
                     options.to.empty()
                         ? " and add the address, or write it again with --to ADDRESS for sendmail."
                         : fmt::format(", or run\n  sendmail -t -i < {}", file));
}

}  // namespace pmecheck::report
