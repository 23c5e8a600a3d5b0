#pragma once

#include <string>
#include <vector>

#include "report/mail/mail.h"

namespace pmecheck::triage {

struct TriageOptions {
  std::vector<std::string> inputs;
  bool asJson = false;
  report::MailOptions mail;
};

/// Returns the exit status.
int runTriage(const TriageOptions& options);

}  // namespace pmecheck::triage
