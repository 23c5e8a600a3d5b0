#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "diff/judge/comparison.h"

namespace pmecheck::diff {

inline constexpr std::string_view kNoAudit = "This rests on printed numbers, not on an audit.";

/// A few lines, safe for a terminal.
std::string formatText(const Comparison& comparison);
nlohmann::ordered_json jsonOf(const Comparison& comparison);
/// With a line end. Bytes that are not UTF-8 are replaced.
std::string jsonText(const nlohmann::ordered_json& json);

/// "cut 8.0 -> 9.0, dt 0.001 -> 0.002", or the first few of many.
std::string formatSettings(const Comparison& comparison);
/// What to do about an UNSURE or an ERROR, as a sentence; otherwise nothing.
std::string formatRemedy(const Finding& finding);

}  // namespace pmecheck::diff
