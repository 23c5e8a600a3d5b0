#pragma once

#include <nlohmann/json.hpp>

#include "diff/judge/comparison.h"

namespace pmecheck::diff {

nlohmann::ordered_json jsonOf(const Comparison& comparison);

/// With a line end. Bytes that are not UTF-8 are replaced.
std::string jsonText(const nlohmann::ordered_json& json);

}  // namespace pmecheck::diff
