#pragma once

#include <string>
#include <string_view>

#include "formats/gromacs/tpr_dump.h"

// A tpr's layout changes with each release, but its numbers are always big-endian and related ones stand side
// by side. So they can be found by the values that its dump gives, whatever lies around them.

namespace pmecheck::formats::gromacs {

/// Replaces what the dump rounded to six digits or fewer by what the tpr holds. Throws InputError where the
/// tpr holds no such numbers.
void restoreDigits(TprDump& dump, std::string_view tpr);

/// The same tpr for so many steps, counted from 0, with frames and energies at these intervals. Throws
/// InputError.
std::string withOutput(std::string tpr, const TprDump& dump, int steps, int frameInterval,
                       int energyInterval);

}  // namespace pmecheck::formats::gromacs
