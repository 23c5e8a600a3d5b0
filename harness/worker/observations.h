#pragma once

#include <optional>
#include <string>
#include <vector>

#include "worker/messages.h"

namespace pmecheck {

/// All that a job reported.
struct Observations {
  std::optional<Stages> stages;
  std::vector<Frame> frames;
  std::vector<Capture> captures;
  int lastStep = -1;  ///< the last that finished
  State finalState;
  double seconds = 0;
  std::string blowUp;  ///< why the run ended early, if it did

  void add(Reply reply);
};

}  // namespace pmecheck
