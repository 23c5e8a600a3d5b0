#pragma once

#include "triage/test_log.h"

namespace pmecheck::triage {

/// Judges two outputs by the lines in which they differ.
diff::Comparison judgeDif(const Dif& dif);

}  // namespace pmecheck::triage
