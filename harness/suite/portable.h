#pragma once

#include "suite/case.h"

namespace pmecheck {

/// Why an engine such as pmemd.cuda cannot be held to this case's reference; empty if it can.
std::string whyNotPortable(const Case& entry);

}  // namespace pmecheck
