#pragma once

#include <string>

#include "results/result.h"

namespace pmecheck::devices {

/// The local time, as 2027-01-31T12:00:00.
std::string now();

/// The processor and the C library, on which the last bit of a model's tables may depend.
std::string describeHost();

/// A record with the time, the system and the CUDA variables, and nothing that names a person or host.
results::RunRecord startRecord();

}  // namespace pmecheck::devices
