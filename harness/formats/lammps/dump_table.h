#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "base/text_file.h"
#include "formats/digits.h"

// The two encodings of a LAMMPS dump, as tables of numbers whose meaning is left to dump.cpp.

namespace pmecheck::formats::lammps {

/// One snapshot, as it stands in the file.
struct DumpTable {
  std::int64_t step = 0;
  std::string units;  ///< empty unless this snapshot or an earlier one names them
  /// Low and high along x, y and z, of the smallest upright box around the cell.
  std::array<double, 6> bounds{};
  std::array<double, 3> tilts{};  ///< xy, xz, yz
  std::vector<std::string> columns;
  std::vector<double> values;  ///< row by row
  std::vector<Digits> digits;  ///< of each column; empty for a binary file
};

using TableSource = std::function<std::optional<DumpTable>()>;

enum class DumpEncoding : std::uint8_t { none, text, binary };

/// Forces can be recomputed only for some atoms in a periodic box. Any dump can be compared with another.
enum class DumpUse : std::uint8_t { audit, comparison };

DumpEncoding encodingOfDump(const Path& path);
/// Throws InputError, as does the source.
TableSource readDumpTables(const Path& path, DumpUse use = DumpUse::audit);

}  // namespace pmecheck::formats::lammps
