#pragma once

#include <array>
#include <cstdint>

#include "md/runtime/injection_point.h"
#include "system/vec3.h"

namespace pmecheck::md {

inline constexpr int kLargestGroup = 5;

/// Atoms that move together: one atom alone, a heavy atom with its hydrogens, or a water.
struct Group {
  enum class Kind : std::uint8_t { unconstrained, shake, settle };

  /// The heavy atom first, and extra points last. Places beyond them repeat the first, so that all
  /// loads can be issued at once.
  std::array<int, kLargestGroup> atoms{};
  int count = 1;
  int extraPoints = 0;
  int type = 0;
  int molecule = 0;
  Kind kind = Kind::unconstrained;

  [[nodiscard]] PMECHECK_SHARED int sites() const { return count + extraPoints; }
};

/// What equal groups share.
struct GroupType {
  std::array<double, kLargestGroup> masses{};
  std::array<double, kLargestGroup> inverseMasses{};
  /// From the heavy atom to atom k; [0] is between atoms 1 and 2, or 0 where they are not bonded.
  std::array<double, kLargestGroup> lengths{};
  /// An extra point lies this far along the bisector, and this far to either side of the plane.
  double extraAlong = 0;
  double extraAcross = 0;

  /// For SETTLE: a hydrogen's share of the mass, the triangle's height, and the apex above the centre.
  double share = 0;
  double height = 0;
  double apex = 0;
  double inverseApex = 0;

  auto operator<=>(const GroupType&) const = default;
};

using GroupVectors = std::array<Vec3d, kLargestGroup>;

/// Moves `now` along the bonds of `before` until each squared length is within the relative
/// tolerance. The order of the bonds and the stopping rule are sander's. False if it cannot.
PMECHECK_SHARED bool shake(const GroupType& type, int count, double tolerance, const GroupVectors& before,
                           GroupVectors& now) {
  constexpr int mostSweeps = 3000;
  for (int sweep = 0; sweep < mostSweeps; ++sweep) {
    bool done = true;
    bool isLost = false;
    PMECHECK_UNROLL
    for (int k = 0; k < kLargestGroup; ++k) {
      const int i = k == 0 ? 1 : 0;
      const int j = k == 0 ? 2 : k;
      const double target = type.lengths[k] * type.lengths[k];
      if (k >= count || target == 0) {
        continue;
      }
      const Vec3d bond = now[i] - now[j];
      const double excess = target - dot(bond, bond);
      const Vec3d direction = before[i] - before[j];
      const double overlap = dot(direction, bond);
      // On a GPU, branches here would take longer than the arithmetic.
      const bool holds = std::abs(excess) < target * PMECHECK_INJECT(shakeTolerance, tolerance);
      const bool canPull = overlap > 1e-6 * target;
      const double wanted = excess * inverse(2 * (type.inverseMasses[i] + type.inverseMasses[j]) * overlap);
      const double pull = holds ? 0 : wanted;
      now[i] += direction * (pull * type.inverseMasses[i]);
      now[j] -= direction * (pull * type.inverseMasses[j]);
      done = done && holds;
      isLost = isLost || (!holds && !canPull);
    }
    if (done || isLost) {
      return done;
    }
  }
  return false;
}

/// The closed solution for a rigid symmetric triangle (Miyamoto and Kollman, J. Comput. Chem. 13,
/// 952). A step too large to solve gives NaN.
PMECHECK_SHARED void settle(const GroupType& type, const GroupVectors& before, GroupVectors& now) {
  const double share = type.share;
  const double halfBase = PMECHECK_INJECT(settleBase, type.lengths[0] / 2);
  const double height = type.height;
  const double apex = type.apex;
  const Vec3d centre = now[0] + (now[1] - now[0] + (now[2] - now[0])) * share;

  // A frame with z normal to the old triangle, and the new apex in the yz plane.
  const Vec3d ez = unit(cross(before[1] - before[0], before[2] - before[0]));
  const Vec3d ex = unit(cross(now[0] - centre, ez));
  const Vec3d ey = cross(ez, ex);
  const auto inFrame = [&](const Vec3d& v) { return Vec3d{dot(v, ex), dot(v, ey), dot(v, ez)}; };
  const Vec3d b0 = inFrame(before[1] - before[0]);
  const Vec3d c0 = inFrame(before[2] - before[0]);
  const double az = dot(now[0] - centre, ez);
  const Vec3d b1 = inFrame(now[1] - centre);
  const Vec3d c1 = inFrame(now[2] - centre);

  // The constraint forces lie in the old plane, so the heights above it fix two tilts.
  const auto root = [](double value) { return value * inverseSqrt(value); };
  const double sinPhi = az * type.inverseApex;
  const double secPhi = inverseSqrt(1 - sinPhi * sinPhi);
  const double cosPhi = (1 - sinPhi * sinPhi) * secPhi;
  const double rise = (b1.z - c1.z) / 2 * secPhi;
  const double ay = apex * cosPhi;
  const double bx = -root(halfBase * halfBase - rise * rise);
  const double by = (apex - height) * cosPhi - rise * sinPhi;
  const double cy = (apex - height) * cosPhi + rise * sinPhi;

  // They exert no torque about z, which fixes the turn.
  const double alpha = bx * (b0.x - c0.x) + b0.y * by + c0.y * cy;
  const double beta = bx * (c0.y - b0.y) + b0.x * by + c0.x * cy;
  const double gamma = b0.x * b1.y - b1.x * b0.y + c0.x * c1.y - c1.x * c0.y;
  const double square = alpha * alpha + beta * beta;
  const double sinTheta = (alpha * gamma - beta * root(square - gamma * gamma)) * inverse(square);
  const double cosTheta = root(1 - sinTheta * sinTheta);
  const auto turned = [&](double x, double y, double z) {
    return centre + ex * (x * cosTheta - y * sinTheta) + ey * (x * sinTheta + y * cosTheta) + ez * z;
  };
  now[0] = turned(0, ay, az);
  now[1] = turned(bx, by, b1.z);
  now[2] = turned(-bx, cy, c1.z);
}

/// False if the group's constraints cannot be met.
PMECHECK_SHARED bool constrain(const Group& group, const GroupType& type, double tolerance,
                               const GroupVectors& before, GroupVectors& now) {
  if (group.kind == Group::Kind::settle) {
    settle(type, before, now);
    return dot(now[0], now[0]) >= 0;
  }
  return group.kind != Group::Kind::shake || shake(type, group.count, tolerance, before, now);
}

/// Constrains along the present bonds, as sander's minimiser does.
PMECHECK_SHARED bool constrainInPlace(const Group& group, const GroupType& type, double tolerance,
                                      GroupVectors& x) {
  const Vec3d origin = x[0];
  GroupVectors local;
  PMECHECK_UNROLL
  for (int k = 0; k < kLargestGroup; ++k) {
    local[k] = x[k] - origin;
  }
  GroupVectors now = local;
  const bool solved = constrain(group, type, tolerance, local, now);
  PMECHECK_UNROLL
  for (int k = 0; k < kLargestGroup; ++k) {
    x[k] = solved && group.kind != Group::Kind::unconstrained ? origin + now[k] : x[k];
  }
  return solved;
}

}  // namespace pmecheck::md
