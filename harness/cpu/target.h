#pragma once

#include "md/vec3.h"

namespace pmecheck::cpu {

/// Plain doubles. They repeat bit for bit because the back end adds to them in a fixed order.
struct OrderedSum {
  double* values = nullptr;

  void add(int i, double value) const { values[i] += value; }
  [[nodiscard]] double read(int i, bool /*spilled*/) const { return values[i]; }
  void clear(int i, bool /*spilled*/) const { values[i] = 0; }
};

template <class P>
struct Target {
  using Policy = P;
  using ForceSum = OrderedSum;
  using ChargeSum = OrderedSum;
  using TotalSum = OrderedSum;

  template <int Lanes, class Real>
  static Vec3<Real> sumOverLanes(const Vec3<Real>& value) {
    static_assert(Lanes == 1);
    return value;
  }
};

}  // namespace pmecheck::cpu
