#pragma once

#include <map>
#include <string>

#include "base/text_file.h"

namespace pmecheck::formats::lammps {

/// What LAMMPS printed on the screen during one run with a custom thermo style.
struct Log {
  using Row = std::map<std::string, double, std::less<>>;

  std::map<int, Row> rows;  ///< by step, and then by the column's heading
  /// The card on which the pair forces were computed; empty for none. Kokkos names it only on standard
  /// output, and with KOKKOS_PRINT_CONFIGURATION=1.
  std::string card;
  bool hasFloatPairs = false;  ///< or a float mesh
};

/// Throws InputError if the run did not come to its end.
Log readLog(const TextFile& file);

}  // namespace pmecheck::formats::lammps
