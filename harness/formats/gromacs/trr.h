#pragma once

#include "base/text_file.h"
#include "system/frame.h"

namespace pmecheck::formats {

/// GROMACS's trajectory in full precision. A frame has x(k), v(k-1/2) and f(k), or some of them.
struct Trr {
  bool isDouble = false;  ///< otherwise its numbers are floats, as were the program's
  FrameSource frames;
};

/// Whether a file that begins with these bytes is a trr.
bool isTrr(std::string_view beginning);

/// This and the frames throw InputError for a file that is missing, damaged or cut short.
Trr readTrr(const Path& path);

}  // namespace pmecheck::formats
