#pragma once

#include <span>

#include "run/recorder.h"
#include "run/schedule.h"

// What `pmecheck run` does about a card's parts.

namespace pmecheck::run {

/// The name that a sweep's result has in place of a case's.
inline constexpr const char* kSweepName = "multiprocessors";

/// The fewest and smallest of these cases that launch every kind of kernel that any of them does.
std::vector<const cases::PreparedCase*> casesToSweep(std::vector<const cases::PreparedCase*> all);

/// A result for each card, build and precision: the first steps of those cases on each multiprocessor alone.
/// Its command holds only the cases' names, with commas between.
std::vector<results::Result> sweepCards(std::span<const DeviceQueue> queues, const RunSettings& settings,
                                        report::Console& console);

/// Reruns one failure of each card and build on chosen parts of the card, and blames the failures that this
/// explains.
void localiseFailures(std::span<const DeviceQueue> queues, const RunSettings& settings, Recorder& recorder,
                      report::Console& console);

}  // namespace pmecheck::run
