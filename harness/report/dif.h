#pragma once

#include <string>

#include "report/result.h"

namespace pmecheck {

/// The run's energies as an mdout.
std::string formatOutput(const Result& result);

/// The verdict and its evidence on "###" lines, then the first lines of the output that differ from
/// the reference, as diff shows them.
std::string formatDif(const Result& result);

}  // namespace pmecheck
