#pragma once

#include <functional>

#include "worker/messages.h"

namespace pmecheck::worker {

using ReplySink = std::function<void(Reply)>;
using JobRunner = std::function<void(Job, const ReplySink&)>;

/// Runs the job and hands over its replies as they arise. The last is Finished, or Failure if the
/// run blew up. Other faults are thrown.
void runJob(const Job& job, md::Simulation& simulation, const ReplySink& reply);

}  // namespace pmecheck::worker
