#pragma once

#include "audit/frames/expected_frame.h"

namespace pmecheck::audit {

/// The ways in which atoms at some positions can move without changing a constrained length. SHAKE, SETTLE
/// and LINCS all push along the old bonds, so what is left after this projection does not depend on the
/// solver.
class FreeMotion {
 public:
  FreeMotion(const md::Model& groups, const Vectors& positions);

  /// Takes away, in the metric of the masses, the part of the velocities that lies along the bonds.
  [[nodiscard]] Vectors of(Vectors velocities) const;
  /// The part of some forces that the constraints do not cancel.
  [[nodiscard]] Vectors ofForces(Vectors forces) const;

 private:
  struct Normal {
    const md::Group* group = nullptr;
    md::GroupVectors direction;
  };

  [[nodiscard]] double along(const Normal& normal, const md::GroupVectors& velocities) const;

  const md::Model* model_;
  std::vector<Normal> normals_;
};

/// Constraints pass errors around their group, and keep the sum of mass times error squared.
std::vector<double> sharedWithinGroups(const md::Model& groups, std::vector<double> bounds);

/// Moves `now` along the bonds of `before` to the constrained lengths. False if it cannot.
bool constrainAll(const md::Model& groups, const Vectors& before, Vectors& now);

/// The mean over all atoms, weighted by mass.
Vec3d massMean(const md::Model& groups, const Vectors& vectors);

}  // namespace pmecheck::audit
