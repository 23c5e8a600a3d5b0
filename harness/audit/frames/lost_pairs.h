#pragma once

#include "audit/frames/expected_frame.h"

namespace pmecheck::audit {

struct LostPair {
  std::array<int, 2> atoms{};
  double distance = 0;
  double force = 0;
  bool isExact = false;  ///< it accounts for all of one atom's error
};

/// The differences between an engine's forces and the expected ones, less what single pairs explain.
class PairErrors {
 public:
  PairErrors(const ForceField& field, const ExpectedFrame& frame, Vectors errors,
             std::vector<double> allowed);

  /// Takes each pair on the edge of the cutoff for in or out, whichever fits.
  void settleBorderline();

  /// Takes away pairs from this distance on whose loss explains an atom that is out of bounds, and
  /// returns them. It tries so many of the worst, and as many of the others.
  std::vector<LostPair> findLost(double nearest, std::size_t mostAtoms);

  [[nodiscard]] const Vectors& errors() const { return errors_; }
  [[nodiscard]] std::vector<int> outliers() const;

 private:
  struct Change {
    std::vector<std::pair<int, Vec3d>> shares;
    double before = 0;  ///< weighted squares of the errors of these atoms
    double after = 0;
  };

  /// What adding this force on i, and its opposite on j, would do to the errors.
  [[nodiscard]] Change changeBy(int i, int j, const Vec3d& force) const;
  void apply(const Change& change);
  [[nodiscard]] std::optional<std::pair<LostPair, Change>> likeliestLoss(int atom, double nearest) const;

  const ForceField* field_;
  const ExpectedFrame* frame_;
  Vectors errors_;
  std::vector<double> allowed_;
};

}  // namespace pmecheck::audit
