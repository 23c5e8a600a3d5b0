#include "worker/observations.h"

namespace pmecheck::worker {

void Observations::add(Reply reply) {
  if (auto* const probed = std::get_if<md::Stages>(&reply)) {
    stages = std::move(*probed);
  } else if (auto* const capture = std::get_if<md::Capture>(&reply)) {
    captures.push_back(std::move(*capture));
  } else if (const auto* const progress = std::get_if<Progress>(&reply)) {
    lastStep = progress->step;
    records.insert(records.end(), progress->records.begin(), progress->records.end());
  } else if (auto* const finished = std::get_if<Finished>(&reply)) {
    finalState = std::move(finished->state);
    seconds = finished->seconds;
  } else if (const auto* const failure = std::get_if<Failure>(&reply)) {
    blowUp = failure->cause;
  }
}

}  // namespace pmecheck::worker
