#include "formats/gromacs/md_log.h"

#include "base/fortran.h"
#include "base/text_file.h"

namespace pmecheck::formats {
namespace {

/// The log lists each card that it detects, used or not, as "#0: NVIDIA NAME, compute cap.: 9.0, ...". Where
/// it uses one, the line below "Mapping of GPU IDs" gives its number, as in "PP:0,PME:0".
std::string cardOf(std::string_view text) {
  const std::size_t mapping = text.find("Mapping of GPU IDs");
  const std::string_view tasks =
      mapping == std::string_view::npos ? "" : restOfLine(text.substr(mapping), "PP:");
  if (tasks.empty()) {
    return "";
  }
  const std::string_view line =
      restOfLine(text, "#" + std::string(tasks.substr(0, tasks.find(','))) + ": NVIDIA ");
  return std::string(line.substr(0, line.find(", compute cap")));
}

}  // namespace

MdLog readMdLog(std::string_view text) {
  const auto has = [&](std::string_view words) { return text.find(words) != std::string_view::npos; };
  return {.card = cardOf(text),
          .release = parseInteger(trimmed(restOfLine(text, "GROMACS version:")).substr(0, 4)).value_or(0),
          .hasStarted = has("Started mdrun"),
          .hasTunedPme = has("timed with pme grid")};
}

}  // namespace pmecheck::formats
