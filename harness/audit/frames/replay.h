#pragma once

#include "audit/frames/expected_frame.h"

namespace pmecheck::audit {

/// The most steps between two frames that can be replayed before rounding hides a fault.
inline constexpr int kLongestReplay = 10;

/// Takes the steps that an engine made at constant energy without writing them, and checks where they lead.
void checkReplay(const verdict::Comparer& comparer, const ForceField& field, ExpectedFrame expected,
                 const Frame& from, const Frame& to);

}  // namespace pmecheck::audit
