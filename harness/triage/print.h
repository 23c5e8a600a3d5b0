#pragma once

#include <string>

#include "triage/triage.h"

namespace pmecheck::triage {

/// A heading for each cause, the gravest first, with the drift folded into one line.
std::string formatText(const Triage& triage);
std::string formatJson(const Triage& triage);

}  // namespace pmecheck::triage
