#include "base/xml.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/locale/utf.hpp>
#include <sstream>

#include "base/fortran.h"

namespace pmecheck::inline base {

XmlFile::XmlFile(const Path& path) : file_(TextFile::read(path)) {
  const std::string_view text = file_.text();
  if (const pugi::xml_parse_result parsed = document_.load_buffer(text.data(), text.size()); !parsed) {
    failAt(parsed.offset, fmt::format("is not well-formed XML: {}", parsed.description()));
  }
}

XmlFile::XmlFile(const Path& path, const char* rootName, int newestFormat) : XmlFile(path) {
  if (std::string_view(root().name()) != rootName) {
    fail(root(), fmt::format("holds a <{}>, not a <{}>", root().name(), rootName));
  }
  const std::string format = attribute(root(), "format");
  if (const int version = parseInteger(format).value_or(0); version < 1 || version > newestFormat) {
    fail(root(),
         fmt::format("has format {}, and this pmecheck reads up to {}; update it", format, newestFormat));
  }
}

pugi::xml_node XmlFile::child(pugi::xml_node parent, const char* name) const {
  const pugi::xml_node node = parent.child(name);
  if (node.empty()) {
    fail(parent, fmt::format("<{}> has no <{}>", parent.name(), name));
  }
  return node;
}

std::string XmlFile::attribute(pugi::xml_node node, const char* name) const {
  const pugi::xml_attribute found = node.attribute(name);
  if (found.empty()) {
    fail(node, fmt::format("<{}> has no attribute {}", node.name(), name));
  }
  return found.value();
}

std::vector<double> XmlFile::numbers(pugi::xml_node node) const {
  std::vector<double> values;
  for (std::string_view rest = trimmed(node.child_value()); !rest.empty();) {
    const std::string_view word = rest.substr(0, rest.find_first_of(" \t\n"));
    const std::optional<double> value = parseReal(word);
    if (!value) {
      fail(node, fmt::format("'{}' is not a finite number", word));
    }
    values.push_back(*value);
    rest = trimmed(rest.substr(word.size()));
  }
  return values;
}

std::vector<double> XmlFile::numbers(pugi::xml_node node, std::size_t count) const {
  std::vector<double> values = numbers(node);
  if (values.size() != count) {
    fail(node, fmt::format("<{}> holds {} numbers where {} are expected", node.name(), values.size(), count));
  }
  return values;
}

void XmlFile::fail(pugi::xml_node node, std::string_view cause) const { failAt(node.offset_debug(), cause); }

void XmlFile::failAt(std::ptrdiff_t offset, std::string_view cause) const {
  const std::string_view before =
      file_.text().substr(0, static_cast<std::size_t>(std::max<std::ptrdiff_t>(offset, 0)));
  file_.fail(static_cast<std::size_t>(std::ranges::count(before, '\n')), cause);
}

std::string markupText(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const char* end = bytes.data();  // NOLINT(bugprone-suspicious-stringview-data-usage): with its size
    const auto code = boost::locale::utf::utf_traits<char>::decode(end, bytes.data() + bytes.size());
    const bool isDecoded = boost::locale::utf::is_valid_codepoint(code);
    const bool isControl = (code < 0x20 && code != '\n') || (code >= 0x7F && code < 0xA0);
    const bool isNoncharacter = (code & 0xFFFEU) == 0xFFFE || (code >= 0xFDD0 && code <= 0xFDEF);
    const std::string_view character = bytes.substr(0, isDecoded ? end - bytes.data() : 1);
    text += isDecoded && !isControl && !isNoncharacter ? character : "?";
    bytes.remove_prefix(character.size());
  }
  return text;
}

std::string textOf(const pugi::xml_document& document) {
  std::ostringstream text;
  document.save(text, "  ");
  return std::move(text).str();
}

}  // namespace pmecheck::inline base
