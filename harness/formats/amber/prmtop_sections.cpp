#include "formats/amber/prmtop_sections.h"

#include <fmt/format.h>

#include <optional>

#include "base/fortran.h"

namespace pmecheck::formats {
namespace {

/// The field width in a line such as "%FORMAT(5E16.8)" or "%FORMAT(8(F9.5))"; 0 if there is none.
std::size_t fieldWidth(std::string_view line) {
  const std::size_t letter = line.find_first_of("aAiIeEfF", line.find('('));
  if (letter == std::string_view::npos) {
    return 0;
  }
  line.remove_prefix(letter + 1);
  const int width = parseInteger(line.substr(0, line.find_first_of(".,)"))).value_or(0);
  return width > 0 ? static_cast<std::size_t>(width) : 0;
}

}  // namespace

PrmtopSections::PrmtopSections(const TextFile& file) : file_(&file) {
  Section* open = nullptr;
  for (std::size_t i = 0; i < file.lineCount(); ++i) {
    const std::string_view line = file.line(i);
    if (line.starts_with("%FLAG")) {
      const auto [entry, added] = sections_.try_emplace(std::string(trimmed(line.substr(5))));
      if (!added) {
        file.fail(i, fmt::format("a second {} section", entry->first));
      }
      open = &entry->second;
      open->flagLine = i;
    } else if (open != nullptr && line.starts_with("%FORMAT")) {
      open->width = fieldWidth(line);
    } else if (open != nullptr && !line.empty() && !line.starts_with("%COMMENT")) {
      open->lines.push_back(i);
    }
  }
  if (!has("POINTERS")) {
    file.fail("has no %FLAG POINTERS line, so it is not a prmtop of Amber 7 or later");
  }
}

const PrmtopSections::Section& PrmtopSections::find(const std::string& flag) const {
  const auto entry = sections_.find(flag);
  if (entry == sections_.end()) {
    file_->fail(fmt::format("has no {} section; is the file cut short?", flag));
  }
  if (entry->second.width == 0) {
    file_->fail(entry->second.flagLine, fmt::format("{} has no readable %FORMAT line", flag));
  }
  return entry->second;
}

std::size_t PrmtopSections::length(const std::string& flag) const {
  const Section& section = find(flag);
  std::size_t count = 0;
  for (const std::size_t i : section.lines) {
    count += (file_->line(i).size() + section.width - 1) / section.width;
  }
  return count;
}

template <class Value, class Parse>
std::vector<Value> PrmtopSections::values(const std::string& flag, std::size_t count, Parse parse) const {
  if (count == 0 && !has(flag)) {
    return {};
  }
  if (length(flag) != count) {
    fail(flag, fmt::format("holds {} values where {} are expected{}", length(flag), count,
                           length(flag) < count ? "; is the file cut short?" : ""));
  }
  const Section& section = find(flag);
  std::vector<Value> all;
  all.reserve(count);
  for (const std::size_t i : section.lines) {
    const std::string_view line = file_->line(i);
    for (std::size_t start = 0; start < line.size(); start += section.width) {
      const std::string_view field = line.substr(start, section.width);
      std::optional<Value> value = parse(field);
      if (!value) {
        file_->fail(i, fmt::format("'{}' in {} is not a number", trimmed(field), flag));
      }
      all.push_back(std::move(*value));
    }
  }
  return all;
}

std::vector<double> PrmtopSections::reals(const std::string& flag, std::size_t count) const {
  return values<double>(flag, count, parseReal);
}

std::vector<int> PrmtopSections::integers(const std::string& flag, std::size_t count) const {
  return values<int>(flag, count, parseInteger);
}

std::vector<std::string> PrmtopSections::names(const std::string& flag, std::size_t count) const {
  return values<std::string>(
      flag, count, [](std::string_view field) { return std::optional<std::string>(trimmed(field)); });
}

void PrmtopSections::fail(const std::string& flag, std::string_view cause) const {
  file_->fail(sections_.at(flag).flagLine, fmt::format("{} {}", flag, cause));
}

}  // namespace pmecheck::formats
