#pragma once

#include <span>

#include "run/schedule.h"

namespace pmecheck::run {

/// The runs that blame needs and the run has not made: the quickest failure of each kind in the usual
/// precisions, on the CPU and with the other installed builds. They use no card that was not chosen, and
/// count in no total.
std::vector<results::Result> runForBlame(const std::vector<results::Result>& results,
                                         std::span<const DeviceQueue> queues, const RunSettings& settings,
                                         report::Console& console);

}  // namespace pmecheck::run
