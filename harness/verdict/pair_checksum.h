#pragma once

#include <array>
#include <vector>

#include "md/nonbonded/pair_term.h"
#include "verdict/field.h"

namespace pmecheck::verdict {

/// The pairs that a step must find, and those so near the cutoff that rounding decides.
struct ExpectedPairs {
  md::PairChecksum certain;
  std::vector<std::array<int, 2>> borderline;

  void add(const ExpectedPairs& other) {
    certain.count += other.certain.count;
    certain.checksum += other.certain.checksum;
    borderline.insert(borderline.end(), other.borderline.begin(), other.borderline.end());
  }
};

/// Holds if the device found exactly the certain pairs and any choice of the borderline ones.
/// Names a single lost or surplus pair.
void comparePairs(const Comparer& comparer, const ExpectedPairs& expected, const md::PairChecksum& actual);

}  // namespace pmecheck::verdict
