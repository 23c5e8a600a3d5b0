#pragma once

#include "md/precision.h"
#include "md/vec3.h"

namespace pmecheck::cpu {

/// Plain doubles. They repeat bit for bit because the back end adds to them in a fixed order.
struct OrderedSum {
  double* values = nullptr;

  static double rounded(double value) { return value; }
  void add(int i, double value) const { values[i] += value; }
  [[nodiscard]] double read(int i) const { return values[i]; }
  void clear(int i) const { values[i] = 0; }
  static double takeSpills(int /*i*/) { return 0; }
};

/// Fixed-point sums, held in doubles: multiples of the step add without rounding up to 2^21.
struct SteppedSum : OrderedSum {
  static double rounded(double value) {
    constexpr double shifter = 0x1.8p52 / Spfp::kStepsPerUnit;
    return (value + shifter) - shifter;
  }
  void add(int i, double value) const { values[i] += rounded(value); }
};

template <class P>
struct Target {
  using Policy = P;
  using ForceSum = std::conditional_t<P::kSumsInFixedPoint, SteppedSum, OrderedSum>;
  using ChargeSum = ForceSum;
  using TotalSum = OrderedSum;

  static constexpr bool kHasLanes = false;

  template <int Lanes, class Real>
  static Vec3<Real> sumOverLanes(const Vec3<Real>& value) {
    static_assert(Lanes == 1);
    return value;
  }
};

}  // namespace pmecheck::cpu
