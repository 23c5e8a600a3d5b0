#pragma once

#include <span>

#include "run/recorder.h"
#include "run/schedule.h"

// What `pmecheck run` does about a card's parts.

namespace pmecheck::run {

/// A result for each card and build: the first steps of a few cases, which between them launch every kind of
/// kernel that any case does, on each multiprocessor alone. Its command holds only the cases' names, with
/// commas between.
std::vector<results::Result> sweepCards(std::span<const DeviceQueue> queues, const RunSettings& settings,
                                        report::Console& console);

/// Reruns one failure of each card and build on chosen parts of the card, and blames the failures that this
/// explains.
void localiseFailures(std::span<const DeviceQueue> queues, const RunSettings& settings, Recorder& recorder,
                      report::Console& console);

}  // namespace pmecheck::run
