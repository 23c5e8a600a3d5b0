#pragma once

#include <vector>

#include "diff/readers/snapshot.h"

namespace pmecheck::diff {

/// Matches the atoms of two dumps whose ids do not: LAMMPS numbers the atoms that it creates rank by rank.
class AtomOrder {
 public:
  /// Puts the new frame's atoms in the order of the saved one's, which must be as many.
  void apply(const Snapshot& saved, Snapshot& fresh);
  [[nodiscard]] bool isByPosition() const { return isByPosition_; }

 private:
  std::vector<std::size_t> order_;
  bool hasBegun_ = false;
  bool isByPosition_ = false;
};

}  // namespace pmecheck::diff
