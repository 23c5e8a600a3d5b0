#pragma once

#include <string>

#include "report/result.h"

namespace pmecheck {

/// The local time, as 2027-01-31T12:00:00.
std::string now();

/// The processor and the C library, on which the last bit of a model's tables may depend.
std::string describeHost();

/// A record with the time, the system and the CUDA variables, and nothing that names a person or host.
RunRecord startRecord();

}  // namespace pmecheck
