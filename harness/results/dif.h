#pragma once

#include <span>
#include <string>

#include "results/result.h"
#include "system/energies.h"

namespace pmecheck::results {

/// The run's energies as an mdout, which has no ending if the run stopped before the reference does.
std::string formatOutput(const std::string& heading, std::span<const Energies> printed,
                         std::span<const Energies> saved);

/// The first lines of that mdout that differ from the reference's, as diff shows them.
std::string differingLines(const std::string& heading, std::span<const Energies> printed,
                           std::span<const Energies> saved);

/// The verdict and its evidence on "###" lines, then the differing lines.
std::string formatDif(const Result& result, const Detail& detail);
std::string formatDif(const RunProblem& problem);

/// The difs of all that went wrong, real failures first, laid out as in Amber's own.
std::string formatMasterDiff(const RunRecord& run);

}  // namespace pmecheck::results
