#pragma once

#include <span>

#include "run/recorder.h"
#include "run/schedule.h"

namespace pmecheck::run {

/// Reruns one failure of each card and build on chosen parts of the card, and blames the failures that this
/// explains.
void localiseFailures(std::span<const DeviceQueue> queues, const RunSettings& settings, Recorder& recorder,
                      report::Console& console);

}  // namespace pmecheck::run
