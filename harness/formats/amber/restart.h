#pragma once

#include <array>
#include <string>
#include <vector>

#include "base/text_file.h"

namespace pmecheck::formats {

/// An ASCII Amber restart or inpcrd file of a periodic system.
struct Restart {
  std::string fileName;
  std::string title;
  double time = 0;                                ///< ps
  std::vector<std::array<double, 3>> positions;   ///< Å
  std::vector<std::array<double, 3>> velocities;  ///< Å per 1/20.455 ps, half a step back; or empty
  std::array<double, 3> lengths{};                ///< Å
  std::array<double, 3> angles{};                 ///< degrees
};

Restart readRestart(const TextFile& file);

/// Throws RunError for a coordinate that does not fit the format's columns.
std::string formatRestart(const Restart& restart);

}  // namespace pmecheck::formats
