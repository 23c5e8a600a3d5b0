#pragma once

#include "base/text_file.h"
#include "results/text.h"

namespace pmecheck::results {

/// A path as a shell word that no program takes for an option.
inline std::string pathWord(const Path& path) {
  return shellWord(path.string().starts_with('-') ? "./" + path.string() : path.string());
}

}  // namespace pmecheck::results
