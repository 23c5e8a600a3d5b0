#pragma once

#include <nlohmann/json.hpp>

#include "outputs/comparison.h"

namespace pmecheck {

nlohmann::ordered_json jsonOf(const Comparison& comparison);

/// With a line end. Bytes that are not UTF-8 are replaced.
std::string jsonText(const nlohmann::ordered_json& json);

}  // namespace pmecheck
