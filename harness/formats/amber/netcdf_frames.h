#pragma once

#include "base/text_file.h"
#include "system/arithmetic.h"
#include "system/frame.h"

namespace pmecheck::formats {

/// An Amber NetCDF trajectory with coordinates, a cell and forces. sander and pmemd store each step's forces
/// beside the coordinates that it led to, so theirs must have every step. Throws InputError.
FrameSource readNetcdfFrames(const Path& path, double timeStep);

/// The arithmetic with what the file's numbers lost in writing.
Arithmetic withNetcdfRounding(Arithmetic arithmetic, const Path& path);

}  // namespace pmecheck::formats
