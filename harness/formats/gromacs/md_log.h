#pragma once

#include <string>
#include <string_view>

namespace pmecheck::formats {

/// What mdrun's log says about how it ran.
struct MdLog {
  std::string card;  ///< that computed the pairs; empty if a CPU did
  int release = 0;   ///< its year; 0 if the log gives none

  bool hasStarted = false;   ///< it accepted its input and its flags
  bool hasTunedPme = false;  ///< so that the cutoff and the grid were not those of its input
};

MdLog readMdLog(std::string_view text);

}  // namespace pmecheck::formats
