#pragma once

#include <string>

#include "cases/case.h"

namespace pmecheck::authoring {

struct BlessOptions {
  cases::CaseSelection cases;
  std::string reason;
};

/// `pmecheck bless`. Returns the exit status.
int bless(const BlessOptions& options);

}  // namespace pmecheck::authoring
