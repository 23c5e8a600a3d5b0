#pragma once

#include <cstdlib>
#include <optional>
#include <string>

namespace pmecheck::inline base {

inline std::optional<std::string> environmentVariable(const std::string& name) {
  const char* const value = std::getenv(name.c_str());  // NOLINT(concurrency-mt-unsafe): nothing sets any
  return value == nullptr ? std::nullopt : std::optional<std::string>(value);
}

}  // namespace pmecheck::inline base
