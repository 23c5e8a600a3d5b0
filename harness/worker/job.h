#pragma once

#include <cstdint>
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
};

}  // namespace pmecheck
