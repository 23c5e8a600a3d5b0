#pragma once

#include <pugixml.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "base/text_file.h"

namespace pmecheck::inline base {

/// An XML file. Every complaint is an InputError with the file's name and the line.
class XmlFile {
 public:
  explicit XmlFile(const Path& path);
  /// One of ours, which has a version.
  XmlFile(const Path& path, const char* rootName, int newestFormat);

  [[nodiscard]] const pugi::xml_document& document() const { return document_; }
  [[nodiscard]] pugi::xml_node root() const { return document_.document_element(); }
  [[nodiscard]] pugi::xml_node child(pugi::xml_node parent, const char* name) const;
  [[nodiscard]] std::string attribute(pugi::xml_node node, const char* name) const;
  /// The finite numbers in the element's text: any count of them, or exactly so many.
  [[nodiscard]] std::vector<double> numbers(pugi::xml_node node) const;
  [[nodiscard]] std::vector<double> numbers(pugi::xml_node node, std::size_t count) const;

  [[noreturn]] void fail(pugi::xml_node node, std::string_view cause) const;

 private:
  [[noreturn]] void failAt(std::ptrdiff_t offset, std::string_view cause) const;

  TextFile file_;
  pugi::xml_document document_;
};

/// Any bytes as UTF-8 that XML and HTML can hold: a control character other than the line feed, a
/// noncharacter, and a byte that is no part of a character each become "?".
std::string markupText(std::string_view bytes);

std::string textOf(const pugi::xml_document& document);

}  // namespace pmecheck::inline base
