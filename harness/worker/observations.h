#pragma once

#include <optional>
#include <string>
#include <vector>

#include "worker/messages.h"

namespace pmecheck::worker {

/// All that a job reported.
struct Observations {
  std::optional<md::Stages> stages;
  std::vector<md::StepRecord> records;
  std::vector<md::Capture> captures;
  int lastStep = -1;  ///< the last that finished
  md::State finalState;
  double seconds = 0;
  std::string blowUp;  ///< why the run ended early, if it did

  void add(Reply reply);
};

}  // namespace pmecheck::worker
