#pragma once

#include <string>

#include "suite/case.h"

namespace pmecheck {

struct BlessOptions {
  CaseSelection cases;
  std::string reason;
};

/// `pmecheck bless`. Returns the exit status.
int bless(const BlessOptions& options);

}  // namespace pmecheck
