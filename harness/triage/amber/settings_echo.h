#pragma once

#include <vector>

#include "triage/amber/test_log.h"

namespace pmecheck::triage {

/// Takes the lines in which an mdout echoes its mdin and settings out of the dif, and returns what they
/// change.
std::vector<diff::SettingChange> takeEchoedSettings(Dif& dif);

}  // namespace pmecheck::triage
