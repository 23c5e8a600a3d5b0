#pragma once

#include "report/mail/mail.h"
#include "results/result.h"

namespace pmecheck::report {

/// All that a maintainer would ask for: the verdicts and their blame, the machine, and the files.
Mail mailAbout(const results::RunRecord& run);

}  // namespace pmecheck::report
