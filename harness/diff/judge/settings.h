#pragma once

#include <vector>

#include "diff/readers/series.h"

namespace pmecheck::diff {

/// Follows the name of a setting as the user typed it, which the engine may state again.
inline constexpr std::string_view kAsTyped = " in the mdin";

/// Of those that both files state: versions differ in which they print.
std::vector<SettingChange> changedSettings(const RunInfo& saved, const RunInfo& fresh);

const SettingChange* firstOfKind(const std::vector<SettingChange>& changes, SettingKind kind);

/// "cut 8.0 -> 9.0"
std::string describe(const SettingChange& change);

}  // namespace pmecheck::diff
