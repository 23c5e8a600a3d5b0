#include "report/mail/mail.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "base/errors.h"
#include "base/xml.h"
#include "report/mail/fold.h"
#include "report/mail/redactor.h"
#include "results/text.h"

namespace pmecheck::report {
namespace {

using Parts = std::vector<MailPart>;

constexpr std::size_t kColumns = 72;
/// Base64 with its line ends, and a part's headers.
constexpr double kGrowth = 4.0 / 3 * 78 / 76;
constexpr double kPartBytes = 250;
constexpr std::size_t kLongestName = 120;
/// RFC 5322 demands a sender. This one is nobody's, as its domain is reserved.
constexpr const char* kNoSender = "sender@pmecheck.invalid";
constexpr const char* kNamesNote =
    "\nThe users, hosts, accounts, addresses, serial numbers and folders that pmecheck recognised are "
    "replaced "
    "(USER1, HOST1, DIR1 and so on), and UUIDs are shortened. Titles, the names of tests and files, and "
    "words of "
    "the evidence are as they were.\n";

void checkAddress(std::string_view option, const std::string& address) {
  const auto isPlain = [](unsigned char c) {
    return std::isgraph(c) != 0 &&
           std::string_view(R"(<>()[],;:"\)").find(static_cast<char>(c)) == std::string::npos;
  };
  if (!std::ranges::all_of(address, isPlain) || std::ranges::count(address, '@') != 1 ||
      address.starts_with('@') || address.ends_with('@')) {
    throw InputError(fmt::format("{} takes a bare address such as name@example.org, not '{}'", option,
                                 results::oneLine(address)));
  }
}

/// Whole lines only.
std::string cut(const std::string& text, double bytes) {
  const auto most = static_cast<std::size_t>(std::max(bytes, 1.0));
  return text.size() <= most ? text : text.substr(0, text.rfind('\n', most - 1) + 1);
}

/// One that no mail client takes for a path, or for a header's syntax.
std::string fileName(std::string name) {
  std::ranges::replace_if(
      name, [](unsigned char c) { return std::isalnum(c) == 0 && c != '.' && c != '-'; }, '_');
  return name.substr(name.size() - std::min(name.size(), kLongestName));
}

/// A log may have colours, or a run of zeros from a crash. An archive or UTF-16 has such bytes all through.
bool isText(std::string bytes) {
  bytes.erase(std::ranges::unique(bytes).begin(), bytes.end());
  const auto isOdd = [](unsigned char c) {
    return std::iscntrl(c) != 0 && std::isspace(c) == 0 && c != '\x1b';
  };
  return std::ranges::count_if(bytes, isOdd) <= std::ssize(bytes) / 50 + 2;
}

/// The body, with a note on what is missing, and the files that fit into so many bytes. One that may be cut
/// takes up to half of the room.
Parts select(const Mail& mail, const MailOptions& options, double room) {
  // Quoted-printable can triple the body.
  Parts parts{{"", cut(mail.body, options.limit * 200), "text/plain"}};
  std::vector<std::string> tooLarge(parts[0].content.size() < mail.body.size() ? 1 : 0,
                                    "the end of this text");
  std::vector<std::string> binary;
  room -= static_cast<double>(parts[0].content.size());
  for (const auto& [name, whole, mayBeCut] : mail.attachments) {
    const double fits = (room - kPartBytes - 2 * static_cast<double>(name.size())) / kGrowth;
    const std::string content = mayBeCut ? cut(whole, fits / 2) : whole;
    const bool isCut = content.size() < whole.size();
    if (static_cast<double>(content.size()) > fits || (isCut && content.empty())) {
      tooLarge.push_back(fmt::format("{} ({} kB)", fileName(name), whole.size() / 1000 + 1));
    } else if (!options.keepsNames && !isText(content)) {
      binary.push_back(fileName(name));
    } else {
      if (isCut) {
        tooLarge.push_back(
            fmt::format("the end of {} ({} kB in all)", fileName(name), whole.size() / 1000 + 1));
      }
      room = (fits - static_cast<double>(content.size())) * kGrowth;
      parts.push_back({name, content, name.ends_with(".json") ? "application/json" : "text/plain"});
    }
  }
  if (!tooLarge.empty()) {
    parts[0].content += fmt::format("\nLeft out to stay within {:g} kB: {}.\n", options.limit,
                                    results::listSome(tooLarge, 10));
  }
  if (!binary.empty()) {
    parts[0].content += fmt::format("\nLeft out because names can be replaced only in text: {}.\n",
                                    results::listSome(binary, 10));
  }
  return parts;
}

Parts redacted(Parts parts, Redactor& redact) {
  for (MailPart& part : parts) {
    part.name = redact(std::move(part.name));
    part.content = redact(std::move(part.content));
  }
  return parts;
}

Parts laidOut(Parts parts) {
  parts[0].content = foldLines(markupText(parts[0].content), kColumns);
  for (MailPart& part : parts) {
    part.name = fileName(part.name);
  }
  return parts;
}

/// Replaces names, and proves that the verdicts are still the same.
void hideNames(const Mail& mail, std::string& subject, Parts& parts) {
  Redactor redact(mail.testNames);
  for (const std::string& host : mail.hosts) {
    redact.learn(Redactor::Kind::host, host);
  }
  redact.learnThisMachine();
  redacted(parts, redact);
  subject = redact(subject);

  const auto verdictsOf = [&](const Parts& sent) -> std::string {
    try {
      return mail.verdictsOf(laidOut(sent));
    } catch (const InputError&) {
      return "unreadable";
    }
  };
  const std::string verdicts = verdictsOf(parts);
  // Somebody's name may be a word that the evidence needs. No list has them all, so each is tried.
  std::vector<std::string> spared = redact.names();
  std::erase_if(
      spared, [](const std::string& name) { return name.find_first_of("0123456789") != std::string::npos; });
  spared.insert(spared.begin(), "");
  for (const std::string& name : spared) {
    Redactor trial = redact;
    trial.spare(name);
    if (Parts hidden = redacted(parts, trial); verdictsOf(hidden) == verdicts) {
      parts = std::move(hidden);
      parts[0].content += kNamesNote;
      return;
    }
  }
  throw RunError("no mail is written, since replacing its names would change its verdicts; use --keep-names");
}

}  // namespace

std::string writeMail(const Mail& mail, const MailOptions& options) {
  if (!options.file) {
    return {};
  }
  const std::string from = options.from.value_or(kNoSender);
  checkAddress("--from", from);
  for (const std::string& address : options.to) {
    checkAddress("--to", address);
  }
  // Headers, notes and aliases take room too, and how much is known only afterwards.
  const double limit = options.limit * 1000;
  std::string encoded;
  double room = limit - 2500;
  while (encoded.empty() || (static_cast<double>(encoded.size()) > limit && room > -limit)) {
    std::string subject = mail.subject;
    Parts parts = select(mail, options, room);
    if (!options.keepsNames) {
      hideNames(mail, subject, parts);
    }
    encoded =
        encodeMail({from, options.to, markupText(results::oneLine(subject))}, laidOut(std::move(parts)));
    room -= static_cast<double>(encoded.size()) - limit + limit / 20;
  }
  writeFile(*options.file, encoded);
  const std::string file = results::oneLine(results::shellWord(options.file->string()));
  return fmt::format(
      "Wrote {} ({} kB). Nothing was sent. Open it in a mail client, or {}run\n  sendmail -t -i < {}\n", file,
      encoded.size() / 1000 + 1,
      options.from && !options.to.empty() ? "" : "write it again with both --from and --to, and ", file);
}

}  // namespace pmecheck::report
