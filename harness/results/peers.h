#pragma once

#include <span>
#include <vector>

#include "results/result.h"

// What results say about each other. A function that changes results returns their indices.

namespace pmecheck::results {

/// Equal cards, under the same driver and build, must give the same bits for the same job. Of those that
/// passed every check, one that stands alone against a majority becomes a FAIL. Where there is no majority,
/// or several cards share other bits, they become UNSURE.
std::vector<std::size_t> compareEqualCards(RunRecord& run);

/// The same for failures of one device, build and precision whose first wrong stage is the same.
std::string kindOfFailure(const Result& failed);

/// Gives every FAIL its blame, from the other results and from these extra runs. The extra runs of one
/// failure stand in for those that others of its kind lack. A blame that it
/// already has is replaced only if an equal card now shows the card to be at fault.
std::vector<std::size_t> blameFailures(RunRecord& run, std::span<const Result> extra);

}  // namespace pmecheck::results
