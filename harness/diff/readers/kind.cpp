#include "diff/readers/kind.h"

#include <algorithm>
#include <array>

#include "base/text_file.h"
#include "diff/readers/number.h"
#include "diff/readers/snapshot.h"
#include "diff/readers/terms.h"
#include "formats/gromacs/edr.h"
#include "formats/lammps/dump_table.h"
#include "formats/netcdf.h"

namespace pmecheck::diff {
namespace {

/// Whatever names the kind of a file stands this near its start.
constexpr std::size_t kFirstLines = 60;

std::vector<std::string_view> firstLines(std::string_view head, char lineEnd) {
  std::vector<std::string_view> lines;
  while (!head.empty() && lines.size() < kFirstLines) {
    const std::string_view line = head.substr(0, head.find(lineEnd));
    head.remove_prefix(std::min(line.size() + 1, head.size()));
    lines.push_back(line.substr(0, line.find_last_not_of(" \t\r") + 1));
  }
  return lines;
}

/// Triples in Fortran's F12.7 or F8.3, both of which have the point in the fifth column.
bool holdsCoordinates(std::string_view line, std::size_t width) {
  if (line.size() < 3 * width || line.size() > 80 || line.size() % width != 0) {
    return false;
  }
  for (std::size_t start = 0; start < line.size(); start += width) {
    const std::optional<Number> number = wholeNumber(line.substr(start, width));
    if (!number || (number->isFinite() && line[start + 4] != '.')) {
      return false;
    }
  }
  return true;
}

Kind kindOfColumns(const std::vector<std::string_view>& lines) {
  if (lines.size() > 2 && holdsCoordinates(lines[2], kRestartWidth)) {
    const std::vector<std::string_view> words = wordsOf(lines[1]);
    const std::optional<Number> atoms = words.empty() ? std::nullopt : wholeNumber(words[0]);
    if (atoms && atoms->form == Number::Form::integer) {
      return Kind::restart;
    }
  }
  const bool isTrajectory = lines.size() > 1 && !holdsCoordinates(lines[0], kTrajectoryWidth) &&
                            lines[1].size() == 80 && holdsCoordinates(lines[1], kTrajectoryWidth);
  return isTrajectory ? Kind::trajectory : Kind::text;
}

bool isGromacsBanner(std::string_view line) {
  return line.starts_with("Log file opened on") ||
         (contains(line, ":-)") && contains(line, "G  R  O  M  A  C  S")) ||
         (contains(line, "GROMACS") && contains(line, "mdrun") &&
          (contains(line, ":-)") || line.starts_with("GROMACS:")));
}

/// For a log that has lost its banner, or has a job script's output before it.
Kind kindOfBody(std::string_view head) {
  if (contains(head, "ETITLE:") || contains(head, "Info: NAMD ")) {
    return Kind::namdLog;
  }
  if (contains(head, "Per MPI rank memory allocation") || contains(head, "Memory usage per processor") ||
      contains(head, "\nLAMMPS (") || contains(head, "\nLoop time of ") ||
      (contains(head, "keywords: [") && contains(head, "- ["))) {
    return Kind::lammpsLog;
  }
  return contains(head, "Energies (kJ/mol)") && contains(head, "Step           Time") ? Kind::gromacsLog
                                                                                      : Kind::text;
}

}  // namespace

std::string_view nameOf(Kind kind) {
  constexpr auto names = std::to_array<std::string_view>(
      {"Amber mdout", "Amber mdinfo", "Amber mden", "GROMACS log", "GROMACS xvg", "LAMMPS log", "NAMD log",
       "GROMACS edr", "LAMMPS dump", "OpenMM CSV", "Amber restart", "Amber trajectory",
       "text of no known kind"});
  return names[static_cast<std::size_t>(kind)];
}

bool hasMdoutHeader(std::string_view head) {
  head = head.substr(0, 16384);
  return contains(head, "File Assignments") || contains(head, "Here is the input file") ||
         contains(head, "RESOURCE   USE") ||
         (contains(head, "   Amber ") && (contains(head, " SANDER ") || contains(head, " PMEMD ")));
}

bool isOpenmmHeading(std::string_view line) {
  const std::string key = keyOf(line);
  return line.find_first_of(",;\t\"") != std::string_view::npos && !contains(key, "=") &&
         !key.starts_with('@') &&
         (contains(key, "energy(k") || contains(key, "temperature(k)") || key.starts_with("#\"step\"")) &&
         (contains(key, "step") || contains(key, "time(ps)"));
}

bool isEnergyLine(std::string_view line) {
  const std::size_t equals = line.find('=');
  const std::string_view label = trimmed(line.substr(0, equals));
  // Settings are in lower case.
  return equals != std::string_view::npos && !label.empty() && label.front() < 'a' &&
         isAmong(keyOf(label),
                 "etot bond ub 1-4nb vdwaals eelec ekcmt density dv/dl eamber eamber(non-restraint)");
}

bool isMinimiserRow(std::string_view line) {
  const std::vector<std::string_view> words = wordsOf(line);
  const auto is = [&](std::size_t i, Number::Form form) {
    const std::optional<Number> number = wholeNumber(words[i]);
    return number && (number->form == form || !number->isFinite());
  };
  return words.size() == 6 && is(0, Number::Form::integer) && is(1, Number::Form::real) &&
         is(2, Number::Form::real) && is(3, Number::Form::real) && !wholeNumber(words[4]) &&
         is(5, Number::Form::integer);
}

std::optional<Kind> kindOfBinary(const Path& path) {
  if (formats::NetcdfFile::recognises(path)) {
    return kindOfNetcdf(path);
  }
  if (formats::EdrFile::recognises(path)) {
    return Kind::edr;
  }
  const bool isDump = formats::lammps::encodingOfDump(path) == formats::lammps::DumpEncoding::binary;
  return isDump ? std::optional(Kind::dump) : std::nullopt;
}

Kind kindOf(const LineReader& file) {
  const std::vector<std::string_view> lines = firstLines(file.head(), file.lineEnd());
  if (const Kind kind = kindOfColumns(lines); kind != Kind::text) {
    return kind;
  }
  if (hasMdoutHeader(file.head())) {
    return Kind::mdout;
  }
  bool isCommented = false;
  for (const std::string_view raw : lines) {
    const std::string_view line = trimmed(raw);
    isCommented = isCommented || line.starts_with('#') || line.starts_with('@');
    if (line.starts_with('@') && contains(line, "xaxis") && contains(line, "\"Time")) {
      return Kind::xvg;
    }
    if (!isCommented && isGromacsBanner(line)) {
      return Kind::gromacsLog;
    }
    if (line.starts_with("LAMMPS (")) {
      return Kind::lammpsLog;
    }
    if (line.starts_with("ITEM: TIMESTEP")) {
      return Kind::dump;
    }
    if (line.starts_with("L0") && contains(line, "Nsteps")) {
      return Kind::mden;
    }
    if (line.starts_with("NSTEP") && (contains(line, "TIME(PS)") || contains(line, "GMAX"))) {
      return Kind::mdinfo;
    }
    if (isOpenmmHeading(line)) {
      return Kind::openmmCsv;
    }
  }
  return kindOfBody(file.head());
}

}  // namespace pmecheck::diff
