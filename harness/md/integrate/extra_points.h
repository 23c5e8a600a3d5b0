#pragma once

#include "md/integrate/constraints.h"

// The massless sites of 4- and 5-site water. They take places 3 and 4 of their group.

namespace pmecheck::md {

PMECHECK_SHARED void buildExtraPoints(const Group& group, const GroupType& type, GroupVectors& x) {
  const Vec3d first = unit(x[1] - x[0]);
  const Vec3d second = unit(x[2] - x[0]);
  x[3] = x[0] + unit(first + second) * PMECHECK_INJECT(extraPointDistance, type.extraAlong);
  if (group.extraPoints == 2) {
    const Vec3d across = unit(cross(first, second)) * type.extraAcross;
    x[4] = x[3] - across;
    x[3] += across;
  }
}

/// Hands the extra points' forces to the three atoms, by the chain rule.
PMECHECK_SHARED void shareExtraPointForces(const Group& group, const GroupType& type, const GroupVectors& x,
                                           GroupVectors& forces) {
  const auto throughUnit = [](const Vec3d& v, const Vec3d& gradient) {
    const double inverse = inverseSqrt(dot(v, v));
    return (gradient - v * (dot(v, gradient) * inverse * inverse)) * inverse;
  };
  const Vec3d first = unit(x[1] - x[0]);
  const Vec3d second = unit(x[2] - x[0]);
  const Vec3d whole = forces[3] + forces[4];
  Vec3d onFirst = throughUnit(first + second, whole * type.extraAlong);
  Vec3d onSecond = onFirst;
  if (group.extraPoints == 2) {
    const Vec3d onNormal = throughUnit(cross(first, second), (forces[3] - forces[4]) * type.extraAcross);
    onFirst += cross(second, onNormal);
    onSecond += cross(onNormal, first);
  }
  onFirst = throughUnit(x[1] - x[0], onFirst);
  onSecond = throughUnit(x[2] - x[0], onSecond);
  forces[0] += whole - onFirst - onSecond;
  forces[1] += PMECHECK_INJECT(extraPointForce, onFirst);
  forces[2] += onSecond;
  forces[3] = forces[4] = {};
}

}  // namespace pmecheck::md
