#include "formats/gromacs/md_log.h"

#include "base/text_file.h"

namespace pmecheck::formats {
namespace {

/// The rest of the line on which the label first stands; empty if there is none.
std::string_view after(std::string_view text, std::string_view label) {
  const std::size_t at = text.find(label);
  const std::string_view rest = at == std::string_view::npos ? "" : text.substr(at + label.size());
  return trimmed(rest.substr(0, rest.find_first_of("\r\n")));
}

/// The log lists each card that it detects, used or not, as "#0: NVIDIA NAME, compute cap.: 9.0, ...". Where
/// it uses one, the line below "Mapping of GPU IDs" gives its number, as in "PP:0,PME:0".
std::string cardOf(std::string_view text) {
  const std::size_t mapping = text.find("Mapping of GPU IDs");
  const std::string_view tasks = mapping == std::string_view::npos ? "" : after(text.substr(mapping), "PP:");
  if (tasks.empty()) {
    return "";
  }
  const std::string_view line =
      after(text, "#" + std::string(tasks.substr(0, tasks.find(','))) + ": NVIDIA ");
  return std::string(line.substr(0, line.find(", compute cap")));
}

}  // namespace

MdLog readMdLog(std::string_view text) {
  const auto has = [&](std::string_view words) { return text.find(words) != std::string_view::npos; };
  return {.card = cardOf(text),
          .simd = std::string(after(text, "SIMD instructions:")),
          .hasSimdPairs = has("Using SIMD"),
          .hasStarted = has("Started mdrun"),
          .hasTunedPme = has("timed with pme grid")};
}

}  // namespace pmecheck::formats
