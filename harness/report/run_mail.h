#pragma once

#include "report/mail.h"
#include "report/result.h"

namespace pmecheck {

/// All that a maintainer would ask for: the verdicts and their blame, the machine, and the files.
Mail mailAbout(const RunRecord& run);

}  // namespace pmecheck
