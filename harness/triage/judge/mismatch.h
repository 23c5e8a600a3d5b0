#pragma once

#include "triage/logs/test_run.h"

namespace pmecheck::triage {

inline constexpr std::string_view kStochasticMiss = "a stochastic test missed";

/// What became of the same OpenMM test in double precision.
struct DoubleTwin {
  bool hasPassed = false;
  /// The assertion that it fails by more than rounding.
  std::string failedSource;
};

/// Holds each failed assertion of one test to its tolerance and precision. The worst comes first.
Comparison judgeMismatches(const TestRun& test, const DoubleTwin& twin = {});

/// CTest's name for an OpenMM test in double precision; empty unless this one is in single or mixed.
std::string doubleTwinOf(const std::string& ctestName);

}  // namespace pmecheck::triage
