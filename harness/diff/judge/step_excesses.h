#pragma once

#include "diff/judge/divergence.h"

// What the two sources of Divergence share.

namespace pmecheck::diff {

/// Unrelated runs stay within this many spreads of each other.
inline constexpr double kUnrelated = 15;
/// A hard collision in a thin gas may magnify a separation by this much at once.
inline constexpr double kHardestCollision = 1000;
/// A term whose meaning is unknown may be a small remainder, and must be further off to be wrong.
inline constexpr double kFailFactorOfUnknown = 10;

/// Of one step. A part names the cause better than a sum does, so it goes first.
struct Divergence::LargestExcess {
  const Pair* pair = nullptr;
  double ratio = 0;
  double allowed = 0;

  void offer(const Pair& candidate, double difference, double limit) {
    const auto weight = [](Role role) { return role <= Role::nonbonded || role == Role::kinetic ? 10 : 1; };
    if (difference > limit &&
        (pair == nullptr || difference / limit * weight(candidate.role) > ratio * weight(pair->role))) {
      *this = {&candidate, difference / limit, limit};
    }
  }
};

struct Divergence::StepExcesses {
  ByLimit<LargestExcess> worst;
  /// How many terms are beyond what rounding does by itself.
  int moved = 0;
  int differing = 0;  ///< beyond the printed digits
  double separation = 0;
  double resolution = kUnrelated;
  std::optional<double> ofEnergies;  ///< the largest separation that they show, or that their digits may hide
  bool hasWrongPositions = false;    ///< a term that depends on them alone is beyond its allowance
};

}  // namespace pmecheck::diff
