#pragma once

#include <string>

#include "system/setup.h"

namespace pmecheck::engines::lammps {

inline constexpr std::string_view kDataFile = "data.lammps";
inline constexpr std::string_view kDumpFile = "frames.bin";

/// Production interpolates erfc in a table. A run that writes every frame takes the polynomial of the GPU
/// package instead, which is five times as exact.
inline bool usesTable(const Protocol& protocol) { return protocol.frameInterval > 1; }

/// Steps between rows of thermo output. A barostat needs the virial in every step anyway.
inline int thermoInterval(const Protocol& protocol) {
  return protocol.barostat == Barostat::none ? protocol.printInterval : protocol.frameInterval;
}

/// The input script for an adapted setup. With a barostat, the thermo columns f_unscaled[1] to [4] hold the
/// box's edges and the pressure as they were before it acted.
std::string formatScript(const Setup& setup, const std::string& constrainedTypes);

}  // namespace pmecheck::engines::lammps
