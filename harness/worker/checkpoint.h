#pragma once

#include <string>

#include "md/runtime/state.h"

namespace pmecheck::worker {

/// A run, stopped between two steps. Only the release that wrote it reads it.
struct Pause {
  std::string system;  ///< names the inputs and the precision that it belongs to
  int seed = 0;
  md::State state;
};

std::string encodePause(const Pause& pause);
/// Throws InputError, starting with the file's name.
Pause decodePause(const std::string& bytes, const std::string& fileName);

}  // namespace pmecheck::worker
