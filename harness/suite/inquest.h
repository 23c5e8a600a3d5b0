#pragma once

#include <span>

#include "suite/schedule.h"

namespace pmecheck {

/// Gives every FAIL its blame. Where the run has not done so, it first runs the failed case in the
/// other precision, on the CPU and with the other installed builds. It uses no card that was not
/// chosen, and these extra runs count in no total.
void assignBlames(std::vector<Result>& results, std::span<const Shift> shifts, const ShiftSettings& settings,
                  Console& console);

}  // namespace pmecheck
