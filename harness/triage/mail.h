#pragma once

#include "report/mail/mail.h"
#include "triage/triage.h"

namespace pmecheck::triage {

/// Like triage(), but an .eml stands for its attachments, or for its text if it has none.
Triage triageWithMail(const std::vector<Path>& inputs);

/// The verdicts, with the logs and the files of each failure attached.
report::Mail mailAbout(const Triage& found, const std::vector<Path>& inputs);

}  // namespace pmecheck::triage
