#pragma once

#include "report/mail.h"
#include "triage/triage.h"

namespace pmecheck {

/// Like triage(), but an .eml stands for its attachments, or for its text if it has none.
Triage triageWithMail(const std::vector<Path>& inputs);

/// The verdicts, with the logs and the files of each failure attached.
Mail mailAbout(const Triage& found, const std::vector<Path>& inputs);

}  // namespace pmecheck
