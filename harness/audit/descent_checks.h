#pragma once

#include "md/model.h"
#include "verdict/field.h"

namespace pmecheck {

/// Checks a minimiser's sums, decisions and vectors, given how far the forces themselves may differ.
/// Returns how far that can move an atom.
double compareDescent(const Comparer& comparer, const Rules& rules, double forceError,
                      const Capture& expected, const Capture& actual);

}  // namespace pmecheck
