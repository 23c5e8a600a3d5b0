#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <vector>

#include "md/engine.h"
#include "md/precision.h"

namespace pmecheck {

struct Job {
  enum class Probe : std::uint8_t { none, stages, forcesOnly };

  std::string uuid;  ///< of the card that must run it
  Model model;
  State start;
  Precision precision = Precision::dpdp;
  Fill fill = Fill::anything;
  Probe probe = Probe::none;      ///< with forcesOnly, no step runs
  std::vector<int> captureSteps;  ///< rising
  int pausesAfter = std::numeric_limits<int>::max();
  bool endsAtMinimum = false;  ///< otherwise a minimiser that has ended stays put for the remaining steps
};

}  // namespace pmecheck
