#pragma once

#include <vector>

#include "cpu/engine.h"
#include "cpu/pair_list.h"
#include "cpu/target.h"

namespace pmecheck::cpu {

/// The pairs within the cutoff. Each part of the list has its own forces, and the parts are added
/// in order, so the result does not depend on which thread ran which.
template <class P>
class DirectSum {
 public:
  using Real = typename P::Real;

  DirectSum(const Model& model, const Options& options);

  [[nodiscard]] int slots() const { return list_.plan().slots(); }
  void setLennardJones(const Model& model);
  void run(const View<Target<P>>& view, StepKind kind);

 private:
  struct Part {
    std::vector<Vec3d> forces;
    PairTally tally;
    PairCensus pairs;
  };

  void rebuild(const View<Target<P>>& view);
  template <bool WithEnergies, class Law>
  void sumRow(const View<Target<P>>& view, const Law& screening, int cluster, Part& part) const;

  VectorUnit unit_;
  PairList list_;
  Screenings<Real> screenings_;
  int typeCount_;
  std::vector<LennardJones<Real>> lennardJones_;
  std::vector<bool> hasLennardJones_;
  std::vector<Part> parts_;
};

}  // namespace pmecheck::cpu
