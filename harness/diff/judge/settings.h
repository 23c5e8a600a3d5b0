#pragma once

#include <vector>

#include "diff/judge/comparison.h"

namespace pmecheck::diff {

/// Of those that both files state: versions differ in which they print.
std::vector<SettingChange> changedSettings(const RunInfo& saved, const RunInfo& fresh);

const SettingChange* firstOfKind(const std::vector<SettingChange>& changes, SettingKind kind);

/// "cut 8.0 -> 9.0"
std::string describe(const SettingChange& change);

}  // namespace pmecheck::diff
