#pragma once

#include "report/mail/mail.h"
#include "triage/triage.h"

namespace pmecheck::triage {

/// The verdicts, with the logs and the files of each failure attached.
report::Mail mailAbout(const Triage& found, const std::vector<Path>& inputs);

}  // namespace pmecheck::triage
