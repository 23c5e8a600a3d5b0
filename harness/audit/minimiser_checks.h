#pragma once

#include "md/runtime/model.h"
#include "verdict/field.h"

namespace pmecheck::audit {

/// Checks a minimiser's sums, decisions and vectors, given how far the forces themselves may differ.
/// Returns how far that can move an atom.
double compareMinimiser(const verdict::Comparer& comparer, const md::Parameters& params, double forceError,
                        const md::Capture& expected, const md::Capture& actual);

}  // namespace pmecheck::audit
