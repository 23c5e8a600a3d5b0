#include "triage/logs/pasted_text.h"

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>
#include <cstdint>

namespace pmecheck::triage {
namespace {

/// Longer lines are broken, so that no pattern is tried at each place of a huge one.
constexpr std::size_t kLongestPiece = 2000;

std::string withoutMarks(std::string text) {
  // GROMACS reports its progress on standard error, which lands anywhere in a line of standard output.
  static const Pattern kProgress(
      R"(\r(?:Reading frame +\d+ time +[-\d.]+ {0,3}|Last frame +\d+ time +[-\d.]+ {0,3}(?:\r?\n)?)"
      R"(|(?:Reading energy frame|Last energy frame read) +\d+ time +[-\d.]+ {0,9}))");
  // Colour codes whose escape character was lost or is spelled out.
  static const Pattern kColour(
      R"((?:\x1B|\^\[|\xE2\x90\x9B|\xEF\xBF\xBD|\\033|\\e)?\[(?:\d\d?;\d\d|0)?m(?![a-z]*\]))");
  // A forum's typography: an ellipsis and a dash.
  static const Pattern kTypography(R"(\xE2\x80[\xA6\x93])");
  const auto nothing = [](const std::string&) { return std::string(); };
  if (contains(text, "\rReading ") || contains(text, "\rLast ")) {
    text = kProgress.replace(text, nothing);
  }
  if (contains(text, ";31m") || contains(text, ";32m")) {
    text = kColour.replace(text, nothing);
  }
  if (contains(text, "\xE2\x80")) {
    text = kTypography.replace(text,
                               [](const std::string& mark) { return mark.back() == '\xA6' ? "..." : "-"; });
  }
  return text;
}

std::string_view unquoted(std::string_view line) {
  line.remove_prefix(std::min(line.find_first_not_of(">| \t"), line.size()));
  return line;
}

std::string_view bare(std::string_view line) {
  line = trimmed(unquoted(unstamped(unquoted(line))));
  if (line.find_first_not_of("`~") == std::string_view::npos || line.starts_with(kFence)) {
    // A fence may name a language, or run into the first line of its block.
    if (line.size() >= kFence.size() && !contains(line, " ")) {
      return kFence;
    }
  }
  line.remove_prefix(std::min(line.find_first_not_of('`'), line.size()));
  return line.substr(0, line.find_last_not_of('`') + 1);
}

}  // namespace

std::string fromUtf16(std::string bytes) {
  const bool isLittleEndian = bytes.starts_with("\xFF\xFE");
  if (!isLittleEndian && !bytes.starts_with("\xFE\xFF")) {
    return bytes;
  }
  std::u16string units;
  for (std::size_t i = 2; i + 1 < bytes.size(); i += 2) {
    const unsigned first = static_cast<std::uint8_t>(bytes[i]);
    const unsigned second = static_cast<std::uint8_t>(bytes[i + 1]);
    units += static_cast<char16_t>(isLittleEndian ? second * 256 + first : first * 256 + second);
  }
  return boost::locale::conv::utf_to_utf<char>(units);
}

bool dropZeros(std::string& text) {
  const std::string_view head = std::string_view(text).substr(0, 512);
  const bool isBinary =
      head.find_first_of("\x01\x02\x03\x04\x05\x06\x1A\xFE\xFF") != std::string_view::npos ||
      contains(head, "ustar");
  return !isBinary && std::erase(text, '\0') > 0;
}

std::string_view unstamped(std::string_view line) {
  // GitHub, GitLab and Azure; Jenkins and `ts`; the Open Build Service; Docker; mock; Nix.
  static const Pattern kStamp(
      R"(\A(?:(?:[^\t]+\t[^\t]+\t)?(?:\xEF\xBB\xBF)?\[?\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d[.,\d]*(?:Z|[+-]\d\d:?\d\d)?\]?(?: \d\d[OE]\+?)?)"
      R"(|\[?(?:[A-Z][a-z]{2} +\d+ )?\d\d:\d\d:\d\d[.\d]*\]?|\[ *\d+s\]|#\d+ \d+\.\d+|DEBUG(?: util\.py:\d+)?:|[a-z][-\w.]*>)(?:[ \t]|$))");
  const std::string_view head = line.substr(0, 200);
  const auto stamp = head.find_first_of(":#]>") == std::string_view::npos ? std::nullopt : kStamp.find(head);
  return stamp ? line.substr(stamp->front().size()) : line;
}

void refuseEncodedMail(const LineReader& lines, std::string_view line) {
  if (line.size() > 26 && line[25] == ':' && lowerCase(line.substr(0, 25)) == "content-transfer-encoding" &&
      (contains(lowerCase(line), "quoted-printable") || contains(lowerCase(line), "base64"))) {
    lines.fail("the mail is encoded; save it as plain text, or paste its text into a file");
  }
}

PastedText::PastedText(const std::string& name, std::string text) {
  text = withoutMarks(std::move(text));
  if (trimmed(text).empty()) {
    return;
  }
  LineReader reader(name, std::move(text));
  for (std::string_view rest; reader.next(rest);) {
    refuseEncodedMail(reader, rest);
    for (bool isLast = false; !isLast;) {
      const std::string_view piece = rest.substr(0, kLongestPiece);
      const std::size_t longest =
          piece.size() < rest.size() ? std::min(piece.rfind(' '), piece.size() - 1) : piece.size();
      const std::size_t end = std::min(piece.find('\r'), longest);
      text_.append(bare(rest.substr(0, end))).push_back('\n');
      isLast = end == rest.size();
      rest.remove_prefix(isLast ? end : end + 1);
    }
  }
  for (std::string_view rest = text_; !rest.empty(); rest.remove_prefix(lines_.back().size() + 1)) {
    lines_.push_back(rest.substr(0, rest.find('\n')));
  }
}

std::string unwrapped(Lines lines, std::size_t first, std::size_t count) {
  std::string text;
  for (const std::string_view line : lines.subspan(first, std::min(count, lines.size() - first))) {
    text.append(text.empty() ? "" : " ").append(line);
  }
  return text;
}

}  // namespace pmecheck::triage
