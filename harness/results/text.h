#pragma once

#include <span>
#include <string>

#include "results/result.h"

namespace pmecheck::results {

/// Users' text as a part of one line, which can neither end that line nor steer a terminal.
std::string oneLine(std::string_view text);

/// Quoted for a POSIX shell where it needs that.
std::string shellWord(const std::string& word);

/// "a, b, c and 5 more".
std::string listSome(std::span<const std::string> items, std::size_t most);

/// "FAIL dhfr on gpu1 with cuda-13.0 in SPDP".
std::string titleOf(const Result& result);
std::string titleOf(const RunProblem& problem);

/// "1 FAIL, 12 PASS": the worst first.
std::string countVerdicts(std::span<const Result* const> results);
std::string countVerdicts(const RunRecord& run);

/// "gpu1 (PCI ..., GPU-...)", which names a card whatever its number.
std::string identify(const DeviceInfo& device);

/// All that is known of a device, in up to three lines.
std::string formatDevice(const DeviceInfo& device);

/// The devices and builds of a run.
std::string formatOpening(const RunRecord& run);

/// The verdict, what ran and why, in a line; a result that did not pass also names its dif.
std::string formatResult(const Result& result);
std::string formatProblem(const RunProblem& problem);

/// Nothing for a section with no content.
std::string formatSection(const Section& section);

/// The lines that Amber's drivers end with, and what they leave out.
std::string formatCounts(const RunRecord& run);

}  // namespace pmecheck::results
