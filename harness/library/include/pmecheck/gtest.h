#pragma once

#include <gmock/gmock.h>

#include <ostream>

#include "pmecheck/audit.h"

namespace pmecheck {

/// Keeps thousands of numbers out of a failure's message.
// NOLINTNEXTLINE(readability-identifier-naming): GoogleTest's name
inline void PrintTo(const ForceFrame& frame, std::ostream* out) {
  *out << "a frame of " << frame.positions.size() / 3 << " atoms";
}

/// EXPECT_THAT(frame, pmecheck::HasRightForces(auditor)), for a ForceFrame or a vector of them.
// NOLINTNEXTLINE: what GoogleMock's macro expands to
MATCHER_P(HasRightForces, auditor, negation ? "has wrong forces" : "has forces that are right to rounding") {
  const ForceVerdict verdict = auditor.check(arg);
  *result_listener << verdict.report;
  return verdict.passed;
}

}  // namespace pmecheck
