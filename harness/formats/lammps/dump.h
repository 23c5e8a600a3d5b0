#pragma once

#include "base/text_file.h"
#include "system/arithmetic.h"
#include "system/frame.h"

namespace pmecheck::formats {

/// Whether the file starts as a LAMMPS dump does, in text or in binary.
bool isLammpsDump(const Path& path);

/// Reads a `dump custom`, in text or in binary, a frame at a time. It needs the columns id and x y z (or xu,
/// xs or xsu), in any order, and takes vx vy vz and fx fy fz if they are there. Without fx, the one fix that
/// gives three columns is taken for `fix store/force`. Units are `real` unless the dump says `metal`.
/// Positions count from the box's lower corner. Throws InputError for a file that is damaged or cut.
FrameSource readLammpsDump(const Path& path);

/// The arithmetic with what the dump's numbers lost in writing, as far as its first frames show.
Arithmetic withDumpRounding(Arithmetic arithmetic, const Path& path);

}  // namespace pmecheck::formats
