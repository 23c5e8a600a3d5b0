#pragma once

#include <array>

#include "md/runtime/injection_point.h"
#include "system/portable.h"

namespace pmecheck::md {

/// The cardinal B-spline M of this order and its slope, at w, w + 1, ... for w in [0, 1].
template <class Real, int Order>
struct Spline {
  std::array<Real, Order> value{};
  std::array<Real, Order> slope{};

  PMECHECK_SHARED explicit Spline(Real w) {
    value[0] = 1;
    PMECHECK_UNROLL
    for (int n = 2; n <= Order; ++n) {
      PMECHECK_UNROLL
      for (int back = 1; back <= Order; ++back) {
        const int j = Order - back;
        const Real below = j > 0 ? value[j > 0 ? j - 1 : 0] : 0;
        if (j < n) {
          slope[j] = value[j] - below;
          // Only a negative zero is added for free.
          const Real rising = j < n - 1 ? (w + static_cast<Real>(j)) * value[j] : -Real{0};
          const Real falling = j > 0 ? (static_cast<Real>(n - j) - w) * below : -Real{0};
          value[j] = PMECHECK_INJECT(splineWeight, rising + falling, n, j) * (1 / static_cast<Real>(n - 1));
        }
      }
    }
  }
};

/// Calls use.operator()<order>().
template <class Use>
void withOrder(int order, const Use& use) {
  if (order == 4) {
    use.template operator()<4>();
  } else if (order == 5) {
    use.template operator()<5>();
  } else {
    use.template operator()<6>();
  }
}

}  // namespace pmecheck::md
