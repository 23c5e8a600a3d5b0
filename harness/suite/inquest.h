#pragma once

#include <span>

#include "suite/schedule.h"

namespace pmecheck {

/// The runs that blame needs and the run has not made: each failed case in the usual precisions, on the
/// CPU and with the other installed builds. They use no card that was not chosen, and count in no total.
std::vector<Result> runWitnesses(const std::vector<Result>& results, std::span<const Shift> shifts,
                                 const ShiftSettings& settings, Console& console);

}  // namespace pmecheck
