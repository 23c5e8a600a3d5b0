#pragma once

#include <string>
#include <vector>

#include "report/mail.h"

namespace pmecheck {

struct TriageOptions {
  std::vector<std::string> inputs;
  bool asJson = false;
  MailOptions mail;
};

/// Returns the exit status.
int runTriage(const TriageOptions& options);

}  // namespace pmecheck
