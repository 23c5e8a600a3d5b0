#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "base/line_reader.h"

// Tells what a file is from its content, never from its name.

namespace pmecheck::diff {

enum class Kind : std::uint8_t {
  mdout,
  mdinfo,
  mden,
  gromacsLog,
  xvg,
  lammpsLog,
  namdLog,
  edr,
  dump,
  openmmCsv,
  restart,
  trajectory,
  text
};

std::string_view nameOf(Kind kind);

/// The kinds that are not read as lines; nothing for any other file.
std::optional<Kind> kindOfBinary(const Path& path);
/// Of a file from which no line has been read.
Kind kindOf(const LineReader& file);

bool hasMdoutHeader(std::string_view head);
bool isOpenmmHeading(std::string_view line);
/// A line of an Amber energy block, after the one with NSTEP.
bool isEnergyLine(std::string_view line);
/// The row under "NSTEP ENERGY RMS GMAX NAME NUMBER".
bool isMinimiserRow(std::string_view line);

inline constexpr std::size_t kRestartWidth = 12;
inline constexpr std::size_t kTrajectoryWidth = 8;

}  // namespace pmecheck::diff
