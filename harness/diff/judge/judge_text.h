#pragma once

#include "diff/judge/comparison.h"
#include "diff/readers/line_reader.h"

namespace pmecheck::diff {

/// In the lines of a dif, line numbers mean nothing.
enum class TextExtent : std::uint8_t { whole, excerpt };

/// Text of no known kind, line by line and number by number. Text without numbers has no findings
/// unless its words differ.
Comparison judgeText(LineReader& saved, LineReader& fresh, const DiffOptions& options,
                     TextExtent extent = TextExtent::whole);

}  // namespace pmecheck::diff
