#pragma once

#include "system/precision.h"
#include "system/vec3.h"

namespace pmecheck::cpu {

/// Doubles, which repeat bit for bit because the back end adds to them in a fixed order. In fixed point
/// each addend is a multiple of the step, and those add without rounding up to 2^21.
template <bool InFixedPoint>
struct OrderedSum {
  double* values = nullptr;

  static double rounded(double value) {
    constexpr double shifter = 0x1.8p52 / Spfp::kStepsPerUnit;
    return InFixedPoint ? (value + shifter) - shifter : value;
  }
  void add(int i, double value) const { values[i] += rounded(value); }
  static Vec3d limited(int /*i*/, int /*stride*/, const Vec3d& v) { return v; }
  void addLimited(int i, double value) const { add(i, value); }
  [[nodiscard]] double read(int i) const { return values[i]; }
  void clear(int i) const { values[i] = 0; }
  static double takeHugePart(int /*i*/) { return 0; }
};

template <class P>
struct Target {
  using Policy = P;
  using ForceSum = OrderedSum<P::kSumsInFixedPoint>;
  using TotalSum = OrderedSum<false>;

  static constexpr bool kHasWarps = false;

  static void awaitInput() {}

  template <int Lanes, class Real>
  static Vec3<Real> sumOverLanes(const Vec3<Real>& value) {
    static_assert(Lanes == 1);
    return value;
  }
};

}  // namespace pmecheck::cpu
