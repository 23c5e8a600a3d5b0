#pragma once

#include <span>
#include <vector>

#include "results/result.h"

// What results say about each other. Each function returns the indices of the results that it changed.

namespace pmecheck::results {

/// Equal cards, under the same driver and build, must give the same bits for the same job. Of those that
/// passed every check, one that stands alone against a majority becomes a FAIL. Where there is no majority,
/// or several cards share other bits, they become UNSURE.
std::vector<std::size_t> compareEqualCards(RunRecord& run);

/// Gives every FAIL its blame, from the other results and from these extra runs. A blame that it
/// already has is replaced only if an equal card now shows the card to be at fault.
std::vector<std::size_t> blameFailures(RunRecord& run, std::span<const Result> extra);

}  // namespace pmecheck::results
