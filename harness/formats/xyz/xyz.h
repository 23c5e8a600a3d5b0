#pragma once

#include "base/text_file.h"
#include "system/arithmetic.h"
#include "system/frame.h"

namespace pmecheck::formats {

/// Extended XYZ with a Lattice and the properties pos and forces, in Å and kcal/mol/Å. Frames are numbered
/// by a `step` in their comment lines, or else from 0. Throws InputError with the line and the cause.
FrameSource readXyz(const Path& path);

/// The arithmetic with what the file's numbers lost in writing, as far as its first frames show.
Arithmetic withXyzRounding(Arithmetic arithmetic, const Path& path);

}  // namespace pmecheck::formats
