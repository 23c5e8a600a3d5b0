#pragma once

#include "base/text_file.h"
#include "diff/judge/comparison.h"

namespace pmecheck::diff {

/// Judges an engine's new output against a saved one, whatever their kind: all of `pmecheck diff`.
/// Throws InputError for a file that is missing, empty, binary, malformed or of another kind than its
/// partner. Prints nothing, and may be called from several threads.
Comparison compareOutputs(const Path& saved, const Path& fresh, const DiffOptions& options = {});

}  // namespace pmecheck::diff
