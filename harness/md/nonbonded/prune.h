#pragma once

#include "md/nonbonded/clusters.h"

namespace pmecheck::md {

/// The bounding box of a cluster's members where they are now. It lets through every position within reach of
/// one of them.
class PruningBox {
 public:
  /// largest(f) is the largest f(position) among the members, and `first` is one of them.
  template <class Largest>
  PMECHECK_SHARED PruningBox(const Box& box, const ListPlan& plan, double reach, const Position32& first,
                             const Largest& largest) {
    const auto radius = static_cast<float>(reach + kSearchMargin);
    const Vec3<float> widths = stepWidths(box);
    bool isNarrow = true;
    const auto middle = [&](int axis) {
      const float high =
          largest([&](const Position32& position) { return wrappedDifference(position[axis], first[axis]); });
      const float low = largest(
          [&](const Position32& position) { return -wrappedDifference(position[axis], first[axis]); });
      isNarrow = isNarrow && radius < (0x1p31F - (high + low) / 2) * widths[axis];
      return first[axis] + static_cast<std::uint32_t>(static_cast<std::int32_t>((high - low) / 2));
    };
    centre_ = {middle(0), middle(1), middle(2)};
    // If the bounds and the reach span half the cell, the image nearest to the centre may not be the one
    // nearest to a member. Only distances along the faces' normals are safe then.
    const Vec3<float> safe = widths * (std::sqrt(plan.skewFactor) / radius);
    steps_ = isNarrow ? stepEdges<Spdp>(box, 1 / radius) : Edges<float>{safe.x, 0, safe.y, 0, 0, safe.z};
    const auto half = [&](int axis) {
      return largest(
          [&](const Position32& position) { return std::abs(separation(steps_, position, centre_)[axis]); });
    };
    half_ = {half(0), half(1), half(2)};
  }

  [[nodiscard]] PMECHECK_SHARED bool passes(const Position32& position) const {
    const Vec3<float> d = separation(steps_, position, centre_);
    const auto gap = [&](int axis) { return notNegative(std::abs(d[axis]) - half_[axis]); };
    const Vec3<float> gaps{gap(0), gap(1), gap(2)};
    return dot(gaps, gaps) < PMECHECK_INJECT(pruningRadius, 1.0F);
  }

 private:
  /// A GPU clamps to [0, 1] for free, and a gap of one radius is as bad as any.
  PMECHECK_SHARED static float notNegative(float value) {
#ifdef __CUDA_ARCH__
    return __saturatef(value);
#else
    return value > 0 ? value : 0;
#endif
  }

  Position32 centre_;
  Edges<float> steps_;  ///< in radii
  Vec3<float> half_;
};

}  // namespace pmecheck::md
