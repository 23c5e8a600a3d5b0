#pragma once

#include <array>
#include <cstddef>
#include <numbers>

#include "md/nonbonded/pair_term.h"
#include "md/runtime/injection_point.h"
#include "system/box.h"
#include "system/protocol.h"

// The terms that a topology lists atom by atom. They are few, and are computed in double in every
// precision: in float, the r - r0 of a stiff bond alone would use up SPDP's whole error allowance.

namespace pmecheck::md {

template <std::size_t N>
using Positions = std::array<Vec3d, N>;

template <std::size_t N>
struct TermValue {
  double energy = 0;
  std::array<Vec3d, N> forces{};
  /// The largest force that was added or subtracted on the way, which sets the rounding error.
  double size = 0;
};

/// One square of a CMAP: the coefficient of t^i u^j is at 4 i + j, for t and u from 0 to 1.
using Patch = std::array<double, 16>;

/// An atom's part in a centre of mass.
struct GroupMember {
  int atom = 0;
  double share = 0;
};

/// What some terms need besides their atoms' positions.
struct TermContext {
  Scaling scaling;
  const Patch* patches = nullptr;
  const GroupMember* members = nullptr;
  const Vec3d* positions = nullptr;
};

PMECHECK_SHARED TermValue<2> alongLine(const Vec3d& d, const PairTerm<double>& term, double size) {
  return {term.energy, {d * term.forceOverR, d * -term.forceOverR}, size};
}

/// k (r - r0)^2
struct Bond {
  std::array<int, 2> atoms{};
  double stiffness = 0;
  double length = 0;

  [[nodiscard]] PMECHECK_SHARED TermValue<2> at(const Positions<2>& x) const {
    const Vec3d d = x[0] - x[1];
    const double r = norm(d);
    const double stretch = PMECHECK_INJECT(bondLength, r) - length;
    return alongLine(d, {r > 0 ? -2 * stiffness * stretch / r : 0, stiffness * stretch * stretch},
                     2 * stiffness * (r + length));
  }
};

/// The angle at the second of three atoms.
struct Bend {
  Vec3d a;
  Vec3d b;
  Vec3d normal;
  double area;
  double angle;

  PMECHECK_SHARED Bend(const Vec3d& x0, const Vec3d& x1, const Vec3d& x2)
      : a(x0 - x1), b(x2 - x1), normal(cross(a, b)), area(norm(normal)), angle(std::atan2(area, dot(a, b))) {}

  /// A term with this energy, and these first and second derivatives by the angle.
  [[nodiscard]] PMECHECK_SHARED TermValue<3> term(double energy, double derivative, double curvature) const {
    // Three atoms in a line define no plane to bend in.
    const double slope = area > 0 ? -derivative / area : 0;
    const Vec3d first = cross(a, normal) * (slope / dot(a, a));
    const Vec3d last = cross(normal, b) * (slope / dot(b, b));
    return {
        energy,
        {first, -(first + last), last},
        (curvature * std::numbers::pi + std::abs(slope) * norm(a) * norm(b)) * (1 / norm(a) + 1 / norm(b))};
  }
};

/// k (theta - theta0)^2
struct Angle {
  std::array<int, 3> atoms{};
  double stiffness = 0;
  double angle = 0;

  [[nodiscard]] PMECHECK_SHARED TermValue<3> at(const Positions<3>& x) const {
    const Bend bend(x[0], x[1], x[2]);
    const double excess = bend.angle - angle;
    return bend.term(stiffness * excess * excess, 2 * PMECHECK_INJECT(angleStiffness, stiffness) * excess,
                     2 * stiffness);
  }
};

struct Torsion {
  double angle = 0;
  std::array<Vec3d, 4> gradient{};
  double leverage = 0;  ///< an upper bound on the gradient and on how it magnifies rounding

  /// A term with this energy, minus its derivative by the angle, and a bound on what that is formed from.
  [[nodiscard]] PMECHECK_SHARED TermValue<4> term(double energy, double torque, double size) const {
    return {energy,
            {gradient[0] * torque, gradient[1] * torque, gradient[2] * torque, gradient[3] * torque},
            size * leverage};
  }
};

PMECHECK_SHARED Torsion torsion(const Vec3d& x0, const Vec3d& x1, const Vec3d& x2, const Vec3d& x3) {
  const Vec3d first = x1 - x0;
  const Vec3d axis = x2 - x1;
  const Vec3d last = x3 - x2;
  const Vec3d m = cross(first, axis);
  const Vec3d n = cross(axis, last);
  const double m2 = dot(m, m);
  const double n2 = dot(n, n);
  if (m2 == 0 || n2 == 0) {
    return {};
  }
  const double axis2 = dot(axis, axis);
  const double length = std::sqrt(axis2);
  const Vec3d g0 = m * (-length / m2);
  const Vec3d g3 = n * (length / n2);
  const Vec3d shared =
      PMECHECK_INJECT(torsionGradient, g3) * (dot(last, axis) / axis2) - g0 * (dot(first, axis) / axis2);
  return {std::atan2(length * dot(first, n), dot(m, n)),
          {g0, shared - g0, -shared - g3, g3},
          2 * axis2 * (norm(first) / m2 + norm(last) / n2)};
}

/// k (1 + cos(n phi - gamma))
struct Dihedral {
  std::array<int, 4> atoms{};
  double height = 0;
  double periodicity = 0;
  double phase = 0;

  [[nodiscard]] PMECHECK_SHARED TermValue<4> at(const Positions<4>& x) const {
    const Torsion phi = torsion(x[0], x[1], x[2], x[3]);
    const double argument = periodicity * phi.angle - phase;
    return phi.term(height * (1 + std::cos(argument)), height * periodicity * std::sin(argument),
                    std::abs(height) * periodicity * (periodicity + 1) * std::numbers::pi);
  }
};

/// k (psi - psi0)^2. As in sander, the difference is not taken around the circle.
struct Improper {
  std::array<int, 4> atoms{};
  double stiffness = 0;
  double angle = 0;

  [[nodiscard]] PMECHECK_SHARED TermValue<4> at(const Positions<4>& x) const {
    const Torsion psi = torsion(x[0], x[1], x[2], x[3]);
    const double excess = psi.angle - angle;
    return psi.term(stiffness * excess * excess, -2 * stiffness * excess, 4 * stiffness * std::numbers::pi);
  }
};

/// A restraint on a distance, an angle or a torsion, between centres of mass, of the atoms where they are and
/// not of their nearest images. It takes as many terms as its largest group has atoms, and each of them gives
/// one atom of each group its share of the force.
struct Well : WellShape {
  std::array<int, 4> atoms{};
  std::array<double, 4> shares{};  ///< 0 where a group has no more atoms
  std::array<int, 5> starts{};     ///< of each group's members, and their end
  int count = 2;
  bool carriesEnergy = true;

  [[nodiscard]] PMECHECK_SHARED TermValue<4> at(const Positions<4>& /*x*/, const TermContext& context) const {
    Positions<4> centres{};
    PMECHECK_UNROLL
    for (int group = 0; group < 4; ++group) {
      for (int k = starts[group]; k < starts[group + 1]; ++k) {
        centres[group] += context.positions[context.members[k].atom] * context.members[k].share;
      }
    }
    TermValue<4> value = between(centres);
    PMECHECK_UNROLL
    for (int group = 0; group < 4; ++group) {
      value.forces[group] = value.forces[group] * shares[group];
    }
    value.energy = carriesEnergy ? value.energy : 0;
    return value;
  }

 private:
  [[nodiscard]] PMECHECK_SHARED TermValue<4> between(const Positions<4>& x) const {
    using std::numbers::pi;
    const double curvature = 2 * std::fmax(lowerStiffness, upperStiffness);
    if (count == 2) {
      const Vec3d d = x[0] - x[1];
      const double r = norm(d);
      const auto [energy, slope] = profile(r);
      return {energy,
              {d * (r > 0 ? -slope / r : 0), d * (r > 0 ? slope / r : 0)},
              curvature * r + std::abs(slope)};
    }
    if (count == 3) {
      const Bend bend(x[0], x[1], x[2]);
      const auto [energy, slope] = profile(bend.angle);
      const TermValue<3> value = bend.term(energy, slope, curvature);
      return {energy, {value.forces[0], value.forces[1], value.forces[2]}, value.size};
    }
    const Torsion phi = torsion(x[0], x[1], x[2], x[3]);
    const double turns = std::rint(((bounds[1] + bounds[2]) / 2 - phi.angle) / (2 * pi));
    const auto [energy, slope] = profile(phi.angle + 2 * pi * turns);
    return phi.term(energy, -slope, 2 * pi * curvature * (1 + std::abs(turns)));
  }

  /// The energy and its slope.
  [[nodiscard]] PMECHECK_SHARED std::array<double, 2> profile(double value) const {
    const bool isBelow = value < bounds[1];
    const double stiffness = isBelow ? lowerStiffness : upperStiffness;
    const double excess = isBelow ? value - bounds[1] : std::fmax(value - bounds[2], 0.0);
    const double curved =
        isBelow ? std::fmax(excess, bounds[0] - bounds[1]) : std::fmin(excess, bounds[3] - bounds[2]);
    return {stiffness * curved * (2 * excess - curved), 2 * stiffness * curved};
  }
};

/// A bicubic map of two successive torsions.
struct Cmap {
  std::array<int, 5> atoms{};
  int firstPatch = 0;
  int resolution = 0;
  double weight = 1;

  [[nodiscard]] PMECHECK_SHARED TermValue<5> at(const Positions<5>& x, const TermContext& context) const {
    const Torsion phi = torsion(x[0], x[1], x[2], x[3]);
    const Torsion psi = torsion(x[1], x[2], x[3], x[4]);
    const double perRadian = resolution / (2 * std::numbers::pi);
    const double row = (phi.angle + std::numbers::pi) * perRadian;
    const double column = (psi.angle + std::numbers::pi) * perRadian;
    const auto square = [&](double place) {
      return place > 0 ? static_cast<int>(std::fmin(place, resolution - 1)) : 0;
    };
    const Patch& c =
        context.patches[firstPatch +
                        PMECHECK_INJECT(cmapPatch, square(row) * resolution + square(column), resolution)];
    const double t = row - square(row);
    const double u = column - square(column);
    double energy = 0;
    double byT = 0;
    double byU = 0;
    double size = 0;
    for (int i = 12; i >= 0; i -= 4) {
      byT = byT * t + energy;
      energy = energy * t + ((c[i + 3] * u + c[i + 2]) * u + c[i + 1]) * u + c[i];
      byU = byU * t + (3 * c[i + 3] * u + 2 * c[i + 2]) * u + c[i + 1];
      size += std::abs(c[i]) + std::abs(c[i + 1]) + std::abs(c[i + 2]) + std::abs(c[i + 3]);
    }
    const double first = -weight * perRadian * byT;
    const double second = -weight * perRadian * byU;
    return {
        weight * energy,
        {phi.gradient[0] * first, phi.gradient[1] * first + psi.gradient[0] * second,
         phi.gradient[2] * first + psi.gradient[1] * second,
         phi.gradient[3] * first + psi.gradient[2] * second, psi.gradient[3] * second},
        // An angle rounds by a grid's length in units of rounding, and the patch's curvature passes that on.
        size * perRadian * resolution *
                std::sqrt(dot(phi.gradient[1], phi.gradient[1]) + dot(psi.gradient[2], psi.gradient[2])) +
            std::abs(first) * phi.leverage + std::abs(second) * psi.leverage};
  }
};

/// k |r - r0|^2. A barostat carries r0 along with the centre of its molecule in the reference.
struct Restraint {
  std::array<int, 1> atoms{};
  double stiffness = 0;
  Vec3d target;
  Vec3d centre;

  [[nodiscard]] PMECHECK_SHARED TermValue<1> at(const Positions<1>& x, const TermContext& context) const {
    const Vec3d d = x[0] - (target + PMECHECK_INJECT(restraintShift, context.scaling.displacement(centre)));
    return {stiffness * dot(d, d),
            {d * (-2 * stiffness)},
            2 * stiffness * (norm(d) + (context.scaling.isIdentity() ? 0 : norm(target) + norm(centre)))};
  }
};

struct Vdw14 {
  std::array<int, 2> atoms{};
  double a = 0;
  double b = 0;

  [[nodiscard]] PMECHECK_SHARED TermValue<2> at(const Positions<2>& x) const {
    const Vec3d d = x[0] - x[1];
    const double inverseR = inverseSqrt(dot(d, d));
    return alongLine(d, lennardJones({a, b}, inverseR),
                     7 * lennardJones({a, -b}, inverseR).forceOverR / inverseR);
  }
};

struct Elec14 {
  std::array<int, 2> atoms{};
  double qq = 0;

  [[nodiscard]] PMECHECK_SHARED TermValue<2> at(const Positions<2>& x) const {
    const Vec3d d = x[0] - x[1];
    const double inverseR = inverseSqrt(dot(d, d));
    const double energy = qq * inverseR;
    return alongLine(d, {energy * inverseR * inverseR, energy}, 2 * std::abs(energy) * inverseR);
  }
};

/// -qq erf(alpha r)/r, which takes an excluded pair back out of the mesh sum.
struct Exclusion {
  std::array<int, 2> atoms{};
  double qq = 0;
  double alpha = 0;

  [[nodiscard]] PMECHECK_SHARED TermValue<2> at(const Positions<2>& x) const {
    const Vec3d d = x[0] - x[1];
    const double z2 = alpha * alpha * dot(d, d);
    // The means of exp(-z^2 u^2) and 2 u^2 exp(-z^2 u^2) over u from 0 to 1.
    double value = 0;
    double slope = 0;
    if (z2 < 0.5) {
      // The closed form cancels at short range, and fails for atoms that coincide.
      double power = 1;
      PMECHECK_UNROLL
      for (int k = 0; k < 15; ++k) {
        value += power * (1.0 / (2 * k + 1));
        slope += power * (2.0 / (2 * k + 3));
        power *= z2 * (-1.0 / (k + 1));
      }
    } else {
      const double z = std::sqrt(z2);
      value = std::erf(z) / (2 * std::numbers::inv_sqrtpi * z);
      slope = (value - std::exp(-z2)) / z2;
    }
    const double front = -2 * std::numbers::inv_sqrtpi * alpha * qq;
    return alongLine(d, {front * alpha * alpha * slope, front * PMECHECK_INJECT(excludedErf, value, z2)},
                     std::abs(front) * alpha);
  }
};

}  // namespace pmecheck::md
