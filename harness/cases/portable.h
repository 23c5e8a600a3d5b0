#pragma once

#include "cases/case.h"

namespace pmecheck::cases {

/// Why an engine such as pmemd.cuda cannot be held to this case's reference; empty if it can.
std::string whyNotPortable(const Case& entry);

}  // namespace pmecheck::cases
